#pragma once

#include "engine/compute/ragged.h"

namespace recscope {

/// Which of a run's models gave an item its score.
enum class ScoredBy : std::uint8_t { Model, ColdUsers, ColdItems };

struct Listed {
    Index item = 0;
    /// The model's score, which is 0 for a fallback item.
    float score = 0;
    /// The model scored too few items, and this one fills a place by its popularity.
    bool fallback = false;
    ScoredBy by = ScoredBy::Model;

    bool operator==(const Listed&) const = default;
};

/// One list for each of a set of users, in that set's order.
using Lists = Ragged<Listed>;

inline std::span<const Listed> firstOf(std::span<const Listed> list, std::size_t count) {
    return list.first(std::min(count, list.size()));
}

} // namespace recscope
