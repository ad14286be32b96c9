#pragma once

#include "engine/compute/line_vector.h"

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace recscope {

/// The number of a user, an item or a label: its position in the natural order of the ids.
using Index = std::uint32_t;

template <typename T>
std::size_t bytesOf(const std::vector<T>& values) {
    return values.capacity() * sizeof(T);
}

/// Rows of differing lengths in one allocation, as in a CSR matrix.
template <typename T>
class Ragged {
public:
    Ragged() = default;

    /// Room for rows of these lengths, which threads can then fill independently.
    explicit Ragged(std::span<const std::size_t> lengths) : offsets_(lengths.size() + 1) {
        std::partial_sum(lengths.begin(), lengths.end(), offsets_.begin() + 1);
        reserve(offsets_.back());
        values_.resize(offsets_.back());
    }

    void append(const T& value) { values_.push_back(value); }
    void endRow() { offsets_.push_back(values_.size()); }
    void appendRow(std::span<const T> row) {
        values_.insert(values_.end(), row.begin(), row.end());
        endRow();
    }
    void reserve(std::size_t count) { reserveLarge(values_, count); }
    void shrinkToFit() { values_.shrink_to_fit(); }

    [[nodiscard]] Index rows() const { return static_cast<Index>(offsets_.size() - 1); }
    [[nodiscard]] std::size_t offset(std::size_t row) const { return offsets_[row]; }
    [[nodiscard]] std::size_t length(std::size_t row) const { return offsets_[row + 1] - offsets_[row]; }
    [[nodiscard]] std::span<const T> values() const { return values_; }
    [[nodiscard]] std::span<T> values() { return values_; }
    [[nodiscard]] std::vector<std::size_t> lengths() const {
        std::vector<std::size_t> all(rows());
        for (std::size_t row = 0; row < all.size(); ++row) {
            all[row] = length(row);
        }
        return all;
    }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(offsets_) + bytesOf(values_); }

    std::span<const T> operator[](std::size_t row) const {
        return {values_.data() + offset(row), length(row)};
    }
    std::span<T> operator[](std::size_t row) { return {values_.data() + offset(row), length(row)}; }

    bool operator==(const Ragged&) const = default;

private:
    std::vector<std::size_t> offsets_{0};
    std::vector<T> values_;
};

/// A counting sort. `produce(place)` is called twice, and must call `place(row, value)` the same way both
/// times. Values keep that order within their row.
template <typename T, typename Produce>
Ragged<T> groupedByRow(std::size_t rows, Produce produce) {
    std::vector<std::size_t> lengths(rows);
    produce([&](std::size_t row, const T&) { ++lengths[row]; });
    Ragged<T> grouped(lengths);
    lengths.assign(rows, 0);
    produce([&](std::size_t row, const T& value) { grouped[row][lengths[row]++] = value; });
    return grouped;
}

} // namespace recscope
