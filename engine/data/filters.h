#pragma once

#include "engine/compute/job.h"
#include "engine/data/dataset.h"

#include <array>

namespace recscope {

/// How the rows of one user-item pair become one.
enum class Duplicates { Last, First, Mean, Sum };
inline constexpr std::array duplicatesWords{"last", "first", "mean", "sum"};

/// The filters that go by single rows, before repeats merge. They apply in this order.
struct Selection {
    /// Empty for all.
    std::vector<std::string> events;
    /// Both ends are kept. With either, a row without a time is not.
    std::optional<Time> since;
    std::optional<Time> until;
    /// Drawn by id, so that a larger share holds a smaller one, whatever the seed.
    double userShare = 1;
    /// Users with more rows are dropped. 0 for no limit.
    std::size_t maxUserRows = 0;

    bool operator==(const Selection&) const = default;
};

struct Filters {
    Duplicates duplicates = Duplicates::Last;
    std::optional<double> minRating;
    /// Users and items with fewer rows are dropped, repeatedly.
    std::size_t core = 0;
    Selection selection;

    bool operator==(const Filters&) const = default;
};

/// How many rows each part of a selection has dropped.
struct Dropped {
    std::size_t byEvent = 0;
    std::size_t byDate = 0;
    std::size_t byShare = 0;
    std::size_t byActivity = 0;

    [[nodiscard]] std::size_t all() const { return byEvent + byDate + byShare + byActivity; }
};

/// Throws Error for an event that the data lacks, or for dates where it has no times.
Dataset selectRows(const Dataset& dataset, const Selection& selection, Dropped& dropped, const Job& job);

} // namespace recscope
