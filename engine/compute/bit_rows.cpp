#include "engine/compute/bit_rows.h"

#include "engine/compute/parallel.h"

#include <algorithm>

namespace recscope {
namespace {

struct Head {
    Index blocks = 0;
    std::size_t ones = 0;
};

/// The head that saves the most, if a block costs as much as a few entries of a tail.
Head bestHead(std::span<const Index> row, std::span<const Index> places, std::vector<Index>& onesIn) {
    constexpr std::size_t blockCost = 2;
    const std::size_t most = row.size() / blockCost;
    onesIn.assign(most + 1, 0);
    for (const Index column : row) {
        ++onesIn[std::min<std::size_t>(places[column] / BitRows::blockBits, most)];
    }
    Head best;
    for (Head head; head.blocks < most;) {
        head.ones += onesIn[head.blocks++];
        if (head.ones + best.blocks * blockCost > best.ones + head.blocks * blockCost) {
            best = head;
        }
    }
    return best;
}

} // namespace

void BitRows::orderColumns(const Ragged<Index>& rows) {
    std::vector<Index> ones(places_.size());
    for (const Index column : rows.values()) {
        ++ones[column];
    }
    for (Index column = 0; column < ones.size(); ++column) {
        if (ones[column] > 0) {
            columns_.push_back(column);
        }
    }
    std::ranges::stable_sort(columns_, std::greater<>(), [&](Index column) { return ones[column]; });
    std::ranges::fill(places_, static_cast<Index>(columns_.size()));
    for (Index place = 0; place < columns_.size(); ++place) {
        places_[columns_[place]] = place;
    }
}

BitRows::BitRows(const Ragged<Index>& rows, Index columns, const Job& job)
    : ones_(rows.values().size()), places_(columns) {
    constexpr std::size_t rowsAtOnce = 256;
    orderColumns(rows);
    std::vector<Index> blocks(rows.rows());
    std::vector<std::size_t> lengths(rows.rows());
    const auto measure = [&](WorkQueue& queue) {
        std::vector<Index> onesIn;
        queue.forEach([&](Index row) {
            const Head head = bestHead(rows[row], places_, onesIn);
            blocks[row] = head.blocks;
            lengths[row] = 1 + head.blocks * wordsPerBlock + rows.length(row) - head.ones;
        });
    };
    inParallel(rows.rows(), job.part(0, 2), measure, rowsAtOnce);
    words_ = Ragged<Index>(lengths);
    const auto fill = [&](WorkQueue& queue) {
        queue.forEach([&](Index row) {
            const std::span<Index> words = words_[row];
            words.front() = blocks[row];
            auto* head = reinterpret_cast<std::uint8_t*>(words.data() + 1);
            Index* tail = words.data() + 1 + blocks[row] * wordsPerBlock;
            const std::size_t headLength = blocks[row] * blockBits;
            for (const Index column : rows[row]) {
                if (const Index place = places_[column]; place < headLength) {
                    head[place / 8] |= static_cast<std::uint8_t>(1U << place % 8);
                } else {
                    *tail++ = place;
                }
            }
        });
    };
    inParallel(rows.rows(), job.part(1, 2), fill, rowsAtOnce);
}

} // namespace recscope
