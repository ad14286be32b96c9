#pragma once

#include "engine/compute/matrix.h"
#include "engine/models/compact_matrix.h"

namespace recscope {

/// PersonalRank's walk, from its second step on. All items are places among the known ones.
///
/// With T the matrix of two steps (item, user, item), and h the walker's chance of each item after its first
/// step, the chance of being at each item is α(1 − α) (I − α²T)⁻¹ h.
class RandomWalk {
public:
    using Start = std::vector<Scored>;

    virtual ~RandomWalk() = default;

    /// A row for each start h, with the chance of being at each item.
    [[nodiscard]] virtual Matrix visits(std::span<const Start> starts, const Job& job) const = 0;
    /// How many starts to give it at once.
    [[nodiscard]] virtual std::size_t blockSize() const { return 32; }
    [[nodiscard]] virtual std::size_t bytes() const = 0;
};

/// To the fixed point, by one inverse over the smaller side of the graph.
std::unique_ptr<RandomWalk> solvedWalk(const CompactMatrix& observed, double alpha, const Job& job);

/// By that many steps of power iteration, or with 0 until the rest is below rounding.
std::unique_ptr<RandomWalk> iteratedWalk(const CompactMatrix& observed, double alpha, std::size_t steps);

} // namespace recscope
