#pragma once

#include "engine/compute/ragged.h"

namespace recscope {

/// Which of a run's models gave an item its score.
enum class ScoredBy : std::uint8_t { Model, ColdUsers, ColdItems };

/// An item of a top-N list, with its score.
struct RankedItem {
    Index item = 0;
    /// The model's score, which is 0 for a fallback item.
    float score = 0;
    /// The model scored too few items, and this one fills a place by its popularity.
    bool fallback = false;
    ScoredBy by = ScoredBy::Model;

    bool operator==(const RankedItem&) const = default;
};

/// One list for each of a set of users, in that set's order.
using Lists = Ragged<RankedItem>;

inline std::span<const RankedItem> firstOf(std::span<const RankedItem> list, std::size_t count) {
    return list.first(std::min(count, list.size()));
}

} // namespace recscope
