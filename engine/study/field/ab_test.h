#pragma once

#include "engine/metrics/statistics.h"
#include "engine/study/compare/comparison.h"
#include "engine/study/field/plans.h"

namespace recscope {

/// Who gets which run's lists.
struct AbGroup {
    /// `control`, and then `b`, `c`, ….
    std::string name;
    NamedRun named;
    /// Of all users.
    double share = 0;
};

/// The lineup's baseline is the control. Throws Error for fewer than two, or for shares that are not one
/// each.
std::vector<AbGroup> abGroups(const Lineup& lineup, const AbPlan& plan);

/// A place among the groups. It depends on the salt, the id and the shares alone, and never changes.
std::size_t groupOfUser(std::string_view salt, std::string_view id, std::span<const AbGroup> groups);

/// How many of the pipeline's users fall into each group.
std::vector<std::size_t> groupSizes(const Pipeline& serving, std::string_view salt,
                                    std::span<const AbGroup> groups, const Job& job);

/// `group,run,user,rank,item,title,score,reason`, group by group.
std::string groupListsCsv(const Pipeline& serving, std::string_view salt, std::span<const AbGroup> groups,
                          const Job& job);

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

/// The group called `control`, or else the first, is the baseline. Throws Error for shares that are not one
/// each.
AbResult analyse(const OutcomeLog& log, std::span<const double> shares, double lift,
                 std::string_view control = {});

} // namespace recscope
