#pragma once

#include "engine/analysis/plans.h"
#include "engine/metrics/statistics.h"
#include "engine/results/result.h"

namespace recscope {

/// For each of two equal groups. Without a deviation, the outcome is a yes or no. Throws UsageError if that
/// cannot be.
double usersForLift(double mean, std::optional<double> deviation, double lift);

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
    /// Of the sizes against the planned shares.
    double sizesP = 1;
    /// What each group would need to show `lift`, at the control's mean and spread.
    double lift = 0;
    std::optional<double> usersNeeded;
    std::vector<Text> notes;

    [[nodiscard]] bool sizesOff() const { return sizesP < 0.001; }
};

/// Without a `control`, the baseline is the group whose name says so, or else the first. Throws Error for
/// shares that are not one each, and if the verdict depends on a `perUser` that the log leaves open.
AbResult analyse(const OutcomeLog& log, std::span<const double> shares, double lift,
                 std::string_view control = {});

Result resultOf(const AbResult& outcomes);

} // namespace recscope
