#pragma once

#include "engine/data/category_profiles.h"
#include "engine/data/fold.h"
#include "engine/ranking/lists.h"

namespace recscope {

/// The final top-N lists of the test users, with their hits.
struct TestLists {
    std::vector<Index> users;
    Lists lists;
    /// For each list, the ranks of its hits, counted from 0.
    Ragged<Index> hits;
    std::size_t top = 0;

    [[nodiscard]] std::size_t bytes() const { return bytesOf(users) + lists.bytes() + hits.bytes(); }
};

/// Truncates each list to `top`, and looks its items up in the test set.
TestLists markHits(const Lists& lists, std::span<const Index> users, std::size_t top,
                   const Interactions& test);

} // namespace recscope
