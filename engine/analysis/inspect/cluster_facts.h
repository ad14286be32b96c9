#pragma once

#include "engine/models/rating/user_tree.h"

namespace recscope {

/// A category that makes up more of some users' rows than of everyone's.
struct Leaning {
    std::string category;
    double ratio = 1;
};

struct ClusterFacts {
    std::size_t size = 0;
    /// The member with the most rows.
    Index example = 0;
    /// The strongest first.
    std::vector<Leaning> leanings;
    /// The items that its members rate furthest above everybody else.
    std::vector<Index> favourites;
};

/// Of the largest clusters. Without `categories` they have no leanings.
std::vector<ClusterFacts> clusterFacts(const Clustering& clustering, const Factorisation& state,
                                       const LabelColumn* categories, const Job& job);

} // namespace recscope
