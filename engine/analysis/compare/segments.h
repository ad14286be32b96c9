#pragma once

#include "engine/analysis/compare/dimensions.h"
#include "engine/evaluation/comparison.h"
#include "engine/results/result.h"

namespace recscope {

/// One run's metric within one segment.
struct SegmentValue {
    std::optional<double> value;
    std::optional<Interval> interval;
    /// From the baseline. Its p-value has Holm's correction over the whole breakdown.
    std::optional<Difference> difference;
    /// For each user of the segment.
    std::vector<Ratio> ratios;
};

/// A group of test users or test interactions, with each run's value on it.
struct Segment {
    Text label;
    /// Those in it, or those with a test interaction in it.
    std::vector<Index> users;
    std::size_t testRows = 0;
    /// For each run.
    std::vector<SegmentValue> values;
};

/// The runs' results along one dimension, on the first fold.
struct Breakdown {
    Dimension dimension;
    /// Recall wherever test interactions are segmented, since a list's misses belong to no segment.
    const Metric* metric = nullptr;
    RunSet runSet;
    std::vector<Segment> segments;
    /// Those with too few users to tell, and those beyond the largest `maxSegments`.
    std::size_t leftOut = 0;
    /// New users are left out, as they are from the runs' reported values.
    bool returningOnly = false;
};

inline constexpr std::size_t maxSegments = 24;

/// Uses precision if the metric has no per-user values. Every run must work.
Breakdown breakDown(const Pipeline& pipeline, const RunSet& runSet, const Dimension& dimension,
                    const Metric& metric, const Job& job);

struct UserChange {
    Index user = 0;
    /// The run's value for this user, less the baseline's.
    double change = 0;
};

/// The segment's users, those who gained or lost most first.
std::vector<UserChange> changesIn(const Breakdown& breakdown, std::size_t segment, std::size_t run);

/// A row for each segment and a column for each run, and a chart of one run: its difference from the
/// baseline, or the baseline's own values. A point's target is its segment.
Result resultOf(const Breakdown& breakdown, std::size_t run, const Pipeline& pipeline);

/// The run whose differences say most: the current one unless that is the baseline.
std::size_t challengerIn(const RunSet& runSet, const Run& current);

} // namespace recscope
