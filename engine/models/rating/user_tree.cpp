#include "engine/models/rating/user_tree.h"

#include "engine/compute/kernels.h"
#include "engine/compute/linear_algebra.h"
#include "engine/compute/memory.h"

namespace recscope {
namespace {

/// Copies the factors without the biases, at length 1 for the cosine.
void setPoint(std::span<float> point, std::span<const float> vector, Index factors, bool cosine) {
    std::ranges::copy(vector.first(factors), point.begin());
    if (cosine) {
        scaleToUnit(point);
    }
}

} // namespace

UserTree growUserTree(const Factorisation& state, bool cosine, std::uint64_t seed, const Job& job) {
    job.begin(Text::tr("Clustering the users"));
    UserTree tree{.cosine = cosine};
    for (Index user = 0; user < state.users.rows(); ++user) {
        if (state.observed->byUser.length(user) > 0) {
            tree.leaves.push_back(user);
        }
    }
    if (tree.leaves.size() > UserTree::maxClustered) {
        RandomStream(seed).shuffle(std::span(tree.leaves));
        tree.leaves.resize(UserTree::maxClustered);
        std::ranges::sort(tree.leaves);
    }
    const std::size_t count = tree.leaves.size();
    requireMemory(static_cast<double>(count * count * sizeof(float)),
                  Text::tr("Clustering %1 users").with(count),
                  Text::tr("Drop users with the k-core filter, or use matrix factorisation."));
    Matrix points(count, state.factors);
    std::vector<float> squares(count);
    for (std::size_t leaf = 0; leaf < count; ++leaf) {
        setPoint(points[leaf], state.users[tree.leaves[leaf]], state.factors, cosine);
        squares[leaf] = dot(points[leaf], points[leaf]);
    }
    // Mirrored, since the chain of nearest neighbours ends only if distances are symmetric to the last bit.
    Matrix distances = productWithTransposed(points, points, job.part(0, 4));
    constexpr std::size_t band = 64;
    for (std::size_t first = 0; first < count; first += band) {
        job.report(0.25);
        for (std::size_t column = 0; column < std::min(count, first + band); ++column) {
            for (std::size_t row = std::max(first, column); row < std::min(count, first + band); ++row) {
                const float product = distances[row][column];
                const float distance =
                    std::max(0.0F, cosine ? 1 - product : squares[row] + squares[column] - 2 * product);
                distances[column][row] = distances[row][column] = cosine ? distance : std::sqrt(distance);
            }
        }
    }
    tree.merges = averageLinkage(std::move(distances), job);
    return tree;
}

Clustering::Clustering(const Factorisation& state, std::shared_ptr<const UserTree> tree, std::size_t clusters,
                       double maxDistance)
    : tree_(std::move(tree)), clusters_(state.users.rows(), IndexMap::absent) {
    const auto& [cosine, leaves, merges] = *tree_;
    const std::size_t made =
        maxDistance > 0
            ? static_cast<std::size_t>(
                  std::ranges::upper_bound(merges, static_cast<float>(maxDistance), {}, &Merge::height) -
                  merges.begin())
            : leaves.size() - std::min(clusters, leaves.size());
    const std::vector<Index> ofLeaves =
        clustersAfter(std::span(merges).first(made), static_cast<Index>(leaves.size()));
    centroids_ = Matrix(leaves.size() - made, state.factors);
    std::vector<float> sizes(count());
    Matrix point(1, state.factors);
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
        const Index cluster = clusters_[leaves[leaf]] = ofLeaves[leaf];
        setPoint(point[0], state.users[leaves[leaf]], state.factors, cosine);
        const float share = 1 / ++sizes[cluster];
        blend(centroids_[cluster], 1 - share, point[0], share);
    }
    for (Index cluster = 0; cluster < count(); ++cluster) {
        std::ranges::copy(centroids_[cluster], point[0].begin());
        setPoint(centroids_[cluster], point[0], state.factors, cosine);
    }
    for (Index user = 0; user < clusters_.size(); ++user) {
        if (clusters_[user] == IndexMap::absent && state.observed->byUser.length(user) > 0) {
            clusters_[user] = nearestTo(state.users[user]);
        }
    }
    members_ = groupedByRow<Index>(count(), [&](const auto& place) {
        for (Index user = 0; user < clusters_.size(); ++user) {
            if (clusters_[user] != IndexMap::absent) {
                place(clusters_[user], user);
            }
        }
    });
}

Index Clustering::nearestTo(std::span<const float> vector) const {
    Matrix point(1, centroids_.columns());
    setPoint(point[0], vector, centroids_.columns(), tree_->cosine);
    Scored nearest{IndexMap::absent, TopK::excluded};
    for (Index cluster = 0; cluster < count(); ++cluster) {
        const float closeness =
            2 * dot(point[0], centroids_[cluster]) - dot(centroids_[cluster], centroids_[cluster]);
        nearest = closeness > nearest.score ? Scored{cluster, closeness} : nearest;
    }
    return nearest.index;
}

} // namespace recscope
