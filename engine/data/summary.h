#pragma once

#include "engine/data/prepare.h"
#include "engine/settings/parameter.h"

namespace recscope {

struct RatingSummary {
    double lowest = 0;
    double highest = 0;
    double mean = 0;
};

/// The number of interactions of one event type.
struct EventCount {
    std::string name;
    std::size_t rows = 0;
};

/// The headline facts of prepared data.
struct Summary {
    Extent extent;
    /// The labels that at least one item with an interaction has.
    std::size_t categories = 0;
    std::size_t duplicates = 0;
    std::size_t skipped = 0;
    std::optional<RatingSummary> ratings;
    std::optional<TimeSpan> times;
    /// In the file, before any filter.
    std::vector<EventCount> events;

    /// The share of all user-item pairs that have an interaction.
    [[nodiscard]] double density() const;
};

/// Empty if there are no ratings.
std::optional<RatingSummary> summariseRatings(std::span<const float> ratings);

/// Empty if there is no time.
std::optional<TimeSpan> timeSpanOf(const Times& times);

/// The time of every interaction that the filters leave, where a pair keeps only one. Empty if no pair has
/// several, so that the pairs' own times serve.
std::optional<Times> timesWithRepeats(const Dataset& dataset, const PreparedData& prepared);

/// The kinds that have interactions, the commonest first.
std::vector<EventCount> countEvents(const Dataset& dataset);

Summary summarise(const Dataset& dataset, const PreparedData& prepared, const LabelColumn* categories);

/// From 0, where all counts are equal, to 1, where one has everything. Empty for fewer than two counts.
std::optional<double> giniIndex(std::vector<std::size_t> counts);

/// The lowest and the highest of up to five groups of about equal size. Equal values stay together.
std::vector<Range> quintilesOf(std::span<const double> sorted);

} // namespace recscope
