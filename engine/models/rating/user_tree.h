#pragma once

#include "engine/compute/linkage.h"
#include "engine/models/latent/factorisation.h"

namespace recscope {

/// The average-linkage tree of the users' factors.
struct UserTree {
    /// The distances between more users would not fit in memory.
    static constexpr std::size_t maxClustered = 20'000;

    bool cosine = true;
    /// Places among the known users: all who have a rating, or a seeded sample of them.
    std::vector<Index> leaves;
    /// Between places in `leaves`.
    std::vector<Merge> merges;

    [[nodiscard]] std::size_t bytes() const { return bytesOf(leaves) + bytesOf(merges); }
};

UserTree growUserTree(const Factorisation& state, bool cosine, std::uint64_t seed, const Job& job);

/// The tree cut into clusters, which are numbered from the largest.
class Clustering {
public:
    /// Cuts at `maxDistance` if that is above 0, and otherwise into `clusters`.
    Clustering(const Factorisation& state, std::shared_ptr<const UserTree> tree, std::size_t clusters,
               double maxDistance);

    [[nodiscard]] const UserTree& tree() const { return *tree_; }
    [[nodiscard]] Index count() const { return centroids_.rows(); }
    /// By place among the known users. Absent for a user without a rating.
    [[nodiscard]] Index clusterOf(Index user) const { return clusters_[user]; }
    [[nodiscard]] std::span<const Index> membersOf(Index cluster) const { return members_[cluster]; }
    /// For a user who was not clustered.
    [[nodiscard]] Index nearestTo(std::span<const float> vector) const;

private:
    std::shared_ptr<const UserTree> tree_;
    Matrix centroids_;
    std::vector<Index> clusters_;
    Ragged<Index> members_;
};

/// A model's capability: it clusters the users.
struct ClusteredModel : Capability {
    [[nodiscard]] virtual std::shared_ptr<const Clustering> clustering(const Settings& settings) const = 0;
};

} // namespace recscope
