#pragma once

#include "engine/analysis/plans.h"
#include "engine/metrics/statistics.h"
#include "engine/results/result.h"

namespace recscope {

/// The size of each of two equal groups. Without a deviation, the outcome is binary. Throws UsageError if the
/// numbers are impossible.
double sampleSizeForLift(double mean, std::optional<double> deviation, double lift);

/// The analysis of an A/B test: each group's mean, and its lift over the control.
struct AbResult {
    struct Group {
        std::string name;
        std::size_t rows = 0;
        Moments users;
        double plannedShare = 0;
        std::optional<Interval> meanInterval;
        /// From the control, whose own are empty.
        std::optional<double> lift;
        std::optional<Interval> liftInterval;
        std::optional<Difference> difference;
        /// The same, with Holm's correction of p.
        std::optional<Difference> corrected;
    };

    std::string logName;
    Text outcome;
    PerUser perUser = PerUser::Mean;
    /// The control first.
    std::vector<Group> groups;
    /// The p-value of the group sizes against the planned shares.
    double sampleRatioP = 1;
    /// The minimum detectable effect, and the group size that it needs at the control's mean and variance.
    double lift = 0;
    std::optional<double> requiredSampleSize;
    std::vector<Text> notes;

    [[nodiscard]] bool sampleRatioMismatch() const { return sampleRatioP < 0.001; }
};

/// Without a `control`, the baseline is the group whose name says so, or else the first. Throws Error for
/// shares that are not one each, and if the verdict depends on a `perUser` that the log leaves open.
AbResult analyse(const OutcomeLog& log, std::span<const double> shares, double lift,
                 std::string_view control = {});

Result resultOf(const AbResult& outcomes);
/// The users that each group needs, by the lift to be detected. `smallestGroup` is 0 if there are no groups.
Result sampleSizeResult(const AbPlan& plan, std::size_t smallestGroup);

} // namespace recscope
