#pragma once

#include "engine/compute/job.h"
#include "engine/compute/scores.h"

namespace recscope {

/// A binary matrix, laid out for summing rows. Columns are ordered by popularity, so a row is dense at its
/// start. That head is kept as bits, which vector instructions add, and the tail as a list of places.
class BitRows {
public:
    static constexpr std::size_t blockBits = 64;

    struct Row {
        const std::uint8_t* head = nullptr;
        /// In bits, a multiple of `blockBits`.
        std::size_t headLength = 0;
        std::span<const Index> tail;
    };

    BitRows(const Ragged<Index>& rows, Index columns, const Job& job);

    Row operator[](Index row) const {
        const std::span<const Index> words = words_[row];
        return {reinterpret_cast<const std::uint8_t*>(words.data() + 1), words.front() * blockBits,
                words.subspan(1 + words.front() * wordsPerBlock)};
    }
    /// Where the row lies, for a prefetch.
    [[nodiscard]] std::span<const Index> memoryOf(Index row) const { return words_[row]; }

    /// Whether so many rows tend to have more ones than there are places.
    [[nodiscard]] bool areCrowded(std::size_t rows) const {
        return rows * ones_ >= columns_.size() * words_.rows();
    }

    /// For each place, its column. Those without a row have none.
    [[nodiscard]] std::span<const Index> columns() const { return columns_; }
    /// For each column. One past the last place if it has none.
    [[nodiscard]] std::span<const Index> places() const { return places_; }
    [[nodiscard]] std::size_t bytes() const { return words_.bytes() + bytesOf(columns_) + bytesOf(places_); }

private:
    static constexpr std::size_t wordsPerBlock = blockBits / 32;

    void orderColumns(const Ragged<Index>& rows);

    std::size_t ones_;
    std::vector<Index> columns_;
    std::vector<Index> places_;
    /// For each row: the number of its head's blocks, their bits, and the tail.
    Ragged<Index> words_;
};

/// Adds the rows that the terms name, each times its score, by place. Every sum is made in the order of the
/// terms. `counts` is scratch space with a 0 for each place, up to a whole block.
void addBitRows(const BitRows& rows, std::span<const Scored> terms, Accumulator& sums,
                LineVector<std::uint8_t>& counts);

} // namespace recscope
