#pragma once

#include "engine/data/dataset.h"

#include <compare>

namespace recscope {

/// What orders the interactions of a user that have the same time and position.
enum class Ties { ByHash, ByFile };

/// An interaction's place in its user's order.
struct Moment {
    Time time = noTime;
    double position = 0;
    std::uint64_t tie = 0;

    auto operator<=>(const Moment&) const = default;
};

/// Puts one user's rows in order. A step is a basket, or an interaction that is in none.
class EventOrder {
public:
    EventOrder(const Dataset& dataset, std::uint64_t seed, Ties ties)
        : dataset_(dataset), seed_(seed), ties_(ties) {}

    [[nodiscard]] Moment momentOf(const RawRows& rows, Index row) const;
    /// The moment of each row's step. A basket has the time and position of its first row.
    void findSteps(const RawRows& rows, std::span<const Index> own, std::vector<Moment>& steps) const;

private:
    const Dataset& dataset_;
    std::uint64_t seed_;
    Ties ties_;
};

} // namespace recscope
