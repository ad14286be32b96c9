#pragma once

#include "engine/evaluation/pipeline.h"

namespace recscope {

/// A run swept along one parameter.
struct Curve {
    /// The run as it was set.
    Run run;
    /// Ascending: the axis's grid, and the run's own value. Empty if the run has no such parameter, and so is
    /// a level line.
    std::vector<double> values;
    /// The run at each value.
    std::vector<Run> points;
    CacheDepth cacheDepth;
};

/// `values`, if there are any, take the place of the axis's grid.
Curve curveOf(const Run& run, std::string_view key, const Parameter& axis,
              const std::vector<double>& values = {});

/// `key=value,value,…`, as for `--vary`.
struct Variation {
    std::string key;
    std::vector<std::string> values;
};

Variation parseVariation(std::string_view text);

/// For each run, one run per combination of the variations' values, the last varying fastest. A run skips a
/// key that only other runs have. Throws UsageError for a key that none has, or a value that is not allowed.
std::vector<std::vector<Run>> gridsOf(std::span<const Run> runs, std::span<const Variation> variations);

} // namespace recscope
