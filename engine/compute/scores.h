#pragma once

#include "engine/compute/ragged.h"

#include <limits>
#include <variant>

namespace recscope {

struct Scored {
    Index index = 0;
    float score = 0;

    bool operator==(const Scored&) const = default;
};

/// A score at every place of some numbering, which vector instructions can scan.
struct DenseScores {
    std::span<const float> values;
    /// From a place to its index, and back. Both are empty where the two are the same. An index without a
    /// place has one past the values.
    std::span<const Index> indices;
    std::span<const Index> places;
    /// A value of this or less is no score.
    float above = -std::numeric_limits<float>::infinity();

    [[nodiscard]] Index indexAt(Index place) const { return indices.empty() ? place : indices[place]; }
    [[nodiscard]] Index placeOf(Index index) const { return places.empty() ? index : places[index]; }
    [[nodiscard]] std::vector<Scored> entries() const;
};

/// Best first, so that the first few are all that need be read.
struct SortedScores {
    std::span<const Scored> entries;
};

/// Plain entries come in any order.
using Scores = std::variant<std::span<const Scored>, DenseScores, SortedScores>;

/// For each column, the rows that have it, in order and with their scores.
Ragged<Scored> transposed(const Ragged<Scored>& rows, Index columns);

} // namespace recscope
