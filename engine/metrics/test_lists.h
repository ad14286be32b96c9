#pragma once

#include "engine/data/category_profiles.h"
#include "engine/data/fold.h"
#include "engine/ranking/lists.h"

namespace recscope {

/// The final top-N lists of some cases of a fold, with their hits.
struct TestLists {
    /// The cases' numbers.
    std::vector<Index> cases;
    Lists lists;
    /// For each list, the ranks of its hits, counted from 0.
    Ragged<Index> hits;
    std::size_t top = 0;

    [[nodiscard]] std::size_t bytes() const { return bytesOf(cases) + lists.bytes() + hits.bytes(); }
};

/// Truncates each list to `top`, and looks its items up among its case's targets.
TestLists markHits(const Lists& lists, std::span<const Index> cases, std::size_t top,
                   const Interactions& targets);

} // namespace recscope
