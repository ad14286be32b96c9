#pragma once

#include "engine/models/model.h"

namespace recscope {

/// For each user or item, its nearest others, best first. A smaller k reads a prefix.
using NeighbourLists = Ragged<Scored>;

/// Gives one row's neighbours, valid until the next call.
using NeighbourSearch = std::function<std::span<const Scored>(Index row)>;

/// Runs one search per thread over all rows.
NeighbourLists findNeighbours(Index rows, const Job& job, const std::function<NeighbourSearch()>& makeSearch);

inline std::span<const Scored> nearest(std::span<const Scored> neighbours, std::size_t k) {
    return neighbours.first(std::min(k, neighbours.size()));
}

/// What a shared user or item counts for when the very active or very popular ones are discounted.
inline float inverseFrequency(std::size_t rows) {
    return static_cast<float>(1 / std::log1p(static_cast<double>(rows)));
}

/// The book's r: what an interaction's vote is multiplied by under `weighted`.
inline float voteWeight(const SparseRow& row, std::size_t place, const Training& training) {
    if (!training.hasRatings) {
        return std::log1p(row.count(place));
    }
    return isRated(row.ratings[place]) ? row.ratings[place] : training.meanRating;
}

/// Whose k nearest neighbours count: those of each history item, or those of the candidate.
enum class Neighbours { OfHistory, OfCandidate };

Parameter neighbourhoodParameter(Neighbours defaultValue);
Parameter neighbourCountParameter(double defaultValue, Text help);
Parameter weightedParameter();

} // namespace recscope
