#pragma once

#include "engine/models/model.h"

namespace recscope {

/// The users or the items that have a training row, numbered from 0 in their own order.
struct Known {
    static constexpr Index absent = std::numeric_limits<Index>::max();

    /// From a place here to the index in the data set, and back.
    std::vector<Index> indices;
    std::vector<Index> places;

    [[nodiscard]] Index size() const { return static_cast<Index>(indices.size()); }
    /// The same scores, under indices in the data set.
    [[nodiscard]] std::vector<Scored> byIndex(std::span<const Scored> byPlace) const;
};

/// A history by places among the known items.
struct KnownHistory {
    std::vector<Index> places;
    std::vector<float> ratings;
    std::vector<float> counts;

    [[nodiscard]] RatedRow row() const { return {places, ratings, counts}; }
};

enum class Rows { All, Rated };

/// The training rows over known users and items alone. Dense models are sized by these, so that ids without a
/// training row cost nothing and change nothing.
struct Observed {
    std::shared_ptr<const Training> training;
    Rows kept = Rows::All;
    Known users;
    Known items;
    /// Under `Rows::Rated`, a known user or item may have an empty row here.
    Interactions byUser;
    Interactions byItem;

    [[nodiscard]] KnownHistory historyOf(const RatedRow& history) const;
    /// `Known::absent` for a stranger, or a user without a training row.
    [[nodiscard]] Index placeOf(const Query& query) const {
        return query.user ? users.places[*query.user] : Known::absent;
    }
    /// Pairs each known item with the value at its place.
    [[nodiscard]] DenseScores scoresOf(std::span<const float> byPlace) const {
        return {byPlace.first(items.size()), items.indices, items.places};
    }
    [[nodiscard]] std::size_t bytes() const {
        return byUser.bytes() + byItem.bytes() + 2 * bytesOf(users.places) + 2 * bytesOf(items.places);
    }
};

std::shared_ptr<const Observed> observe(const FitInput& input, Rows kept);

} // namespace recscope
