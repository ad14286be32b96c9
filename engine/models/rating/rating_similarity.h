#pragma once

#include "engine/models/compact_matrix.h"

namespace recscope {

/// The similarity of one row of ratings to every row of a matrix: users to users, or items to items.
class RatingSimilarity {
public:
    /// For each row and each column, its entries with the values to compare, such as ratings less a mean.
    RatingSimilarity(Ragged<Scored> byRow, Index columns);

    [[nodiscard]] std::span<const Scored> row(Index index) const { return byRow_[index]; }
    [[nodiscard]] std::span<const Scored> column(Index index) const { return byColumn_[index]; }
    [[nodiscard]] std::size_t bytes() const { return byRow_.bytes() + byColumn_.bytes() + bytesOf(squares_); }

    /// Holds one thread's scratch space.
    class Search {
    public:
        /// `sharedNorms` divides by the norms over the shared columns alone, as Pearson does. With n shared
        /// columns, a similarity is multiplied by n / (n + shrink).
        Search(const RatingSimilarity& matrix, bool sharedNorms, double shrink);

        /// The rows other than `self` with a similarity above 0, in no set order. Valid until the next call.
        std::span<const Scored> operator()(std::span<const Scored> row, Index self);

    private:
        struct alignas(16) Sums {
            float product = 0;
            float ownSquares = 0;
            float theirSquares = 0;
            float shared = 0;
        };

        const RatingSimilarity& matrix_;
        bool sharedNorms_;
        float shrink_;
        std::vector<Sums> sums_;
        std::vector<Scored> similar_;
    };

private:
    Ragged<Scored> byRow_;
    Ragged<Scored> byColumn_;
    std::vector<float> squares_;
};

/// A row's ratings, each less `offset(its index)`.
template <typename Offset>
std::vector<Scored> ratingsLess(const SparseRow& row, Offset offset) {
    std::vector<Scored> values(row.size());
    std::ranges::transform(row.indices, row.ratings, values.begin(), [&](Index index, float rating) {
        return Scored{index, rating - offset(index)};
    });
    return values;
}

/// The weighted mean of some neighbours' deviations from their own means.
struct NeighbourVotes {
    float deviations = 0;
    float similarities = 0;
    Index count = 0;

    void add(float similarity, float deviation) {
        deviations += similarity * deviation;
        similarities += similarity;
        ++count;
    }
    [[nodiscard]] float shift(float damping) const { return deviations / (similarities + damping); }
};

Parameter ratingShrinkParameter();
Parameter ratingNeighboursParameter(double defaultValue, Text help);

} // namespace recscope
