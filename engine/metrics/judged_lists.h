#pragma once

#include "engine/data/fold.h"
#include "engine/data/taste.h"
#include "engine/ranking/lists.h"

namespace recscope {

/// Final lists, with the places that the test rows confirm.
struct JudgedLists {
    std::vector<Index> users;
    Lists lists;
    /// For each list, the places of its hits, counted from 0.
    Ragged<Index> hits;
    std::size_t top = 0;

    [[nodiscard]] std::size_t bytes() const { return bytesOf(users) + lists.bytes() + hits.bytes(); }
};

/// Cuts each list to `top`, and looks it up in the test rows.
JudgedLists judge(const Lists& lists, std::span<const Index> users, std::size_t top,
                  const Interactions& test);

} // namespace recscope
