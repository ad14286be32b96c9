#pragma once

#include "engine/compute/job.h"
#include "engine/compute/matrix.h"

namespace recscope {

/// A step of hierarchical clustering, which joins the clusters of these two points.
struct Merge {
    Index first = 0;
    Index second = 0;
    /// The mean distance between their points.
    float height = 0;
};

/// All merges of average-linkage clustering, the lowest first, from a symmetric matrix of distances.
std::vector<Merge> averageLinkage(Matrix distances, const Job& job);

/// Each point's cluster after these merges. Clusters are numbered by size, the largest first.
std::vector<Index> clustersAfter(std::span<const Merge> merges, Index points);

} // namespace recscope
