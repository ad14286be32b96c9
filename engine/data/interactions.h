#pragma once

#include "engine/data/dataset.h"

namespace recscope {

/// A row of the interaction matrix: a user's items or an item's users, ascending, with their ratings.
struct SparseRow {
    std::span<const Index> indices;
    std::span<const float> ratings;
    /// Empty where all are 1.
    std::span<const float> counts;

    [[nodiscard]] float count(std::size_t place) const { return counts.empty() ? 1 : counts[place]; }
    [[nodiscard]] std::optional<std::size_t> placeOf(Index index) const;

    [[nodiscard]] std::size_t size() const { return indices.size(); }
    [[nodiscard]] bool empty() const { return indices.empty(); }
    /// Empty if the index is not in the row; `noRating` if it is there without a rating.
    [[nodiscard]] std::optional<float> find(Index index) const;
    /// In items, ratings and counts.
    [[nodiscard]] bool sameAs(const SparseRow& other) const;
};

std::size_t sharedCount(std::span<const Index> first, std::span<const Index> second);

/// The interaction matrix, in CSR form, with one entry for each user-item pair. A position is an entry's
/// offset in the whole matrix.
class Interactions {
public:
    Interactions() = default;
    explicit Interactions(Index columns) : columns_(columns) {}

    /// Columns must ascend within a row.
    void append(Index column, float rating, Time time, float count = 1) {
        if (count != 1 || hasCounts()) {
            counts_.resize(size(), 1);
            counts_.push_back(count);
        }
        indices_.append(column);
        ratings_.push_back(rating);
        times_.append(time);
    }
    void endRow() { indices_.endRow(); }
    void reserve(std::size_t count);

    [[nodiscard]] Index rows() const { return indices_.rows(); }
    [[nodiscard]] Index columns() const { return columns_; }
    [[nodiscard]] std::size_t size() const { return ratings_.size(); }
    [[nodiscard]] std::size_t length(Index row) const { return indices_.length(row); }
    [[nodiscard]] Index column(std::size_t position) const { return indices_.values()[position]; }
    [[nodiscard]] const Ragged<Index>& indices() const { return indices_; }
    [[nodiscard]] std::span<const float> ratings() const { return ratings_; }
    /// Whether any pair's count is other than 1.
    [[nodiscard]] bool hasCounts() const { return !counts_.empty(); }
    [[nodiscard]] float count(std::size_t position) const { return hasCounts() ? counts_[position] : 1; }
    [[nodiscard]] std::optional<std::size_t> positionOf(Index row, Index column) const;
    /// Empty in a transposed matrix.
    [[nodiscard]] const Times& times() const { return times_; }
    [[nodiscard]] std::vector<std::size_t> rowLengths() const { return indices_.lengths(); }
    [[nodiscard]] std::vector<std::size_t> columnLengths() const;
    [[nodiscard]] std::size_t bytes() const {
        return indices_.bytes() + bytesOf(ratings_) + times_.bytes() + bytesOf(counts_);
    }

    SparseRow operator[](Index row) const {
        return {indices_[row], ratings().subspan(indices_.offset(row), length(row)),
                hasCounts() ? std::span(counts_).subspan(indices_.offset(row), length(row))
                            : std::span<const float>()};
    }

    /// Calls `visit(row, position)` for every entry, in order.
    template <typename Visit>
    void forEach(Visit visit) const {
        for (Index row = 0; row < rows(); ++row) {
            for (std::size_t position = indices_.offset(row); position < indices_.offset(row + 1);
                 ++position) {
                visit(row, position);
            }
        }
    }

    /// `keep(row, position)` for every entry.
    template <typename Keep>
    [[nodiscard]] std::vector<bool> mark(Keep keep) const {
        std::vector<bool> marks(size());
        forEach([&](Index row, std::size_t position) { marks[position] = keep(row, position); });
        return marks;
    }

    /// The entries whose mark equals `wanted`.
    [[nodiscard]] Interactions select(const std::vector<bool>& marks, bool wanted = true) const;
    [[nodiscard]] Interactions ratedAtLeast(double rating) const;
    /// The pairs of both. A pair in both keeps its rating and time from this one.
    [[nodiscard]] Interactions joinedWith(const Interactions& other) const;
    [[nodiscard]] Interactions transposed() const;

private:
    void appendEntry(const Interactions& from, std::size_t position) {
        append(from.column(position), from.ratings_[position], from.times_[position], from.count(position));
    }
    Index columns_ = 0;
    Ragged<Index> indices_;
    std::vector<float> ratings_;
    Times times_;
    std::vector<float> counts_;
};

} // namespace recscope
