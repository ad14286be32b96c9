#pragma once

#include "engine/compute/job.h"
#include "engine/data/dataset.h"
#include "engine/settings/fields.h"

#include <array>

namespace recscope {

/// How the rows of one user-item pair become one.
enum class Duplicates { Last, First, Mean, Sum };

/// The filters that go by single rows, before repeats merge. They apply in this order.
struct InteractionFilter {
    /// Empty for all.
    std::vector<std::string> events;
    /// Both ends are kept. With either, a row without a time is not.
    std::optional<Time> since;
    std::optional<Time> until;
    /// Drawn by id, so that a larger share holds a smaller one, whatever the seed.
    double userShare = 1;
    /// Users with more rows are dropped. 0 for no limit.
    std::size_t maxUserRows = 0;

    bool operator==(const InteractionFilter&) const = default;
};

/// The preprocessing of a data set: which interactions are kept, and how repeats are merged.
struct Filters {
    Duplicates duplicates = Duplicates::Last;
    std::optional<double> minRating;
    /// Users and items with fewer rows are dropped, repeatedly.
    std::size_t core = 0;
    InteractionFilter selection;

    bool operator==(const Filters&) const = default;
};

/// In the order in which they apply.
const Fields<Filters>& filterFields();

/// How many interactions each filter of a selection has dropped, with a caption that takes the count.
using DroppedCounts = std::vector<std::pair<Text, std::size_t>>;

/// The times of the data's rows that pass the filters which go by one row alone.
std::vector<Time> timesUnder(const Dataset& dataset, const Filters& filters);

/// Throws Error for an event that the data lacks, or for dates where it has no times.
Dataset filterInteractions(const Dataset& dataset, const InteractionFilter& selection, DroppedCounts& dropped,
                           const Job& job);

} // namespace recscope
