#pragma once

#include "engine/models/model.h"

namespace recscope {

/// Maps the users or items of the training set to consecutive places from 0.
struct IndexMap {
    static constexpr Index absent = std::numeric_limits<Index>::max();

    /// From a place here to the index in the data set, and back.
    std::vector<Index> indices;
    std::vector<Index> places;

    [[nodiscard]] Index size() const { return static_cast<Index>(indices.size()); }
    /// The same scores, under indices in the data set.
    [[nodiscard]] std::vector<Scored> byIndex(std::span<const Scored> byPlace) const;
};

/// A user's history, with items as places in a CompactMatrix.
struct CompactHistory {
    std::vector<Index> places;
    std::vector<float> ratings;
    std::vector<float> counts;

    [[nodiscard]] SparseRow row() const { return {places, ratings, counts}; }
};

enum class Rows { All, Rated };

/// The training matrix without its empty rows and columns. Dense models are sized by it, so ids with no
/// training interaction cost nothing and change nothing.
struct CompactMatrix {
    std::shared_ptr<const Training> training;
    Rows kept = Rows::All;
    IndexMap users;
    IndexMap items;
    /// Under `Rows::Rated`, a known user or item may have an empty row here.
    Interactions byUser;
    Interactions byItem;

    [[nodiscard]] CompactHistory historyOf(const SparseRow& history) const;
    /// `IndexMap::absent` for a new user, or a user without a training interaction.
    [[nodiscard]] Index placeOf(const Query& query) const {
        return query.user ? users.places[*query.user] : IndexMap::absent;
    }
    /// Pairs each known item with the value at its place.
    [[nodiscard]] DenseScores scoresOf(std::span<const float> byPlace) const {
        return {byPlace.first(items.size()), items.indices, items.places};
    }
    [[nodiscard]] std::size_t bytes() const {
        return byUser.bytes() + byItem.bytes() + 2 * bytesOf(users.places) + 2 * bytesOf(items.places);
    }
};

std::shared_ptr<const CompactMatrix> compactMatrixOf(const FitInput& input, Rows kept);

} // namespace recscope
