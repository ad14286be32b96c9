#pragma once

#include "engine/analysis/plans.h"
#include "engine/evaluation/comparison.h"

namespace recscope {

/// An arm of an A/B test: its run, and its share of the users.
struct AbGroup {
    /// `control`, and then `b`, `c`, ….
    std::string name;
    NamedRun named;
    /// Of all users.
    double share = 0;
};

/// The run set's baseline is the control. Throws Error for fewer than two, or for shares that are not one
/// each.
std::vector<AbGroup> abGroups(const RunSet& runSet, const AbPlan& plan);

/// A place among the groups. It depends on the salt, the id and the shares alone, and never changes.
std::size_t groupOfUser(std::string_view salt, std::string_view id, std::span<const AbGroup> groups);

/// How many of the pipeline's users fall into each group.
std::vector<std::size_t> groupSizes(const Pipeline& serving, std::string_view salt,
                                    std::span<const AbGroup> groups, const Job& job);

/// `group,run,user,rank,item,title,score,reason`, group by group. No reason names another user.
std::string groupListsCsv(const Pipeline& serving, std::string_view salt, std::span<const AbGroup> groups,
                          const Job& job);

} // namespace recscope
