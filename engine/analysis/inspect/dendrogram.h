#pragma once

#include "engine/models/rating/user_tree.h"
#include "engine/results/chart.h"
#include "engine/results/result.h"

namespace recscope {

inline constexpr std::size_t dendrogramLeaves = 48;

/// The top of the tree, with each cluster's branches in its colour, and the cut.
Chart dendrogramOf(const Clustering& clustering);

/// How many clusters a cut at this height leaves.
std::size_t clustersAt(const UserTree& tree, double height);

} // namespace recscope
