#pragma once

#include "engine/compute/job.h"
#include "engine/data/interactions.h"

#include <array>

namespace recscope {

/// How the rows of one user-item pair become one.
enum class Duplicates { Last, First, Mean, Sum };
inline constexpr std::array duplicatesWords{"last", "first", "mean", "sum"};

struct Filters {
    Duplicates duplicates = Duplicates::Last;
    std::optional<double> minRating;
    /// Users and items with fewer rows are dropped, repeatedly.
    std::size_t core = 0;

    bool operator==(const Filters&) const = default;
};

/// Counts only the users and items that have a row.
struct Extent {
    std::size_t users = 0;
    std::size_t items = 0;
    std::size_t rows = 0;
};

/// The data after its filters, with its extent after each step.
struct Prepared {
    Interactions pairs;
    std::size_t duplicates = 0;
    Extent merged;
    Extent afterMinRating;
    Extent afterCore;

    [[nodiscard]] std::size_t bytes() const { return pairs.bytes(); }
};

/// Row numbers by user, each user's ordered by item, then time, then place in the file.
Ragged<Index> rowsByUser(const RawRows& rows, Index users, const Job& job);

/// One entry per pair of `byUser`, which is `rowsByUser` or a part of it.
Interactions mergeRepeats(const RawRows& rows, const Ragged<Index>& byUser, Index items, Duplicates rule);

/// Without the users and items that have fewer than `core` rows, dropped again and again.
Interactions coreOf(const Interactions& pairs, std::size_t core, const Job& job);

Interactions testFilePairs(const Dataset& dataset, Duplicates rule, const Job& job);

/// The result may have no rows. Throws Error for a minimum rating on data without ratings.
Prepared prepare(const Dataset& dataset, const Filters& filters, const Job& job);

} // namespace recscope
