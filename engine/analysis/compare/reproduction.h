#pragma once

#include "engine/analysis/experiment.h"

namespace recscope {

/// A published result, and the one measured here.
struct Reproduction {
    Published published;
    /// The value or, over another run, the relative gain. Empty if it could not be measured.
    std::optional<double> measured;
    bool agrees = false;
};

/// The runs and metrics that these results need.
Batch batchFor(std::span<const Published> published);

std::vector<Reproduction> reproduce(std::span<const Published> published, const Outcomes& outcomes);

} // namespace recscope
