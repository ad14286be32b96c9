#pragma once

#include "engine/compute/ragged.h"

#include <limits>
#include <variant>

namespace recscope {

/// A user, item or word, by its index, with a score or a weight.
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

/// A model's scores for one query: unordered sparse entries, a dense array, or sorted entries.
using Scores = std::variant<std::span<const Scored>, DenseScores, SortedScores>;

/// For each column, the rows that have it, in order and with their scores.
Ragged<Scored> transposed(const Ragged<Scored>& rows, Index columns);

/// Sums sparse rows into one. It notes which places it touches while they are few, and scans all of them
/// otherwise, so its cost follows the work done and not the number of places.
class Accumulator {
public:
    explicit Accumulator(std::size_t size);

    void add(std::span<const Index> places, float weight);
    void add(std::span<const Scored> row, float factor);
    /// The first sums, for vector instructions to add to. They may run on to the next multiple of 64.
    float* leading(std::size_t count);

    float operator[](Index place) const { return sums_[place]; }

    /// The sums above 0, in the form that is quicker. Valid until the next change.
    Scores scores();
    /// The same, as entries in no set order.
    std::span<const Scored> positive();
    void clear();

private:
    /// Where to note `count` more places, or null once there are too many.
    Index* room(std::size_t count);
    [[nodiscard]] bool isSparse() const { return added_ + (leading_ + 1) / 2 <= touched_.size(); }

    std::size_t size_;
    LineVector<float> sums_;
    std::vector<Index> touched_;
    std::size_t added_ = 0;
    std::size_t leading_ = 0;
    std::vector<Scored> positive_;
};

} // namespace recscope
