#include "engine/compute/scores.h"

#include <algorithm>

namespace recscope {

std::vector<Scored> DenseScores::entries() const {
    std::vector<Scored> scored;
    scored.reserve(values.size());
    for (Index place = 0; place < values.size(); ++place) {
        if (values[place] > above) {
            scored.push_back({indexAt(place), values[place]});
        }
    }
    return scored;
}

Ragged<Scored> transposed(const Ragged<Scored>& rows, Index columns) {
    return groupedByRow<Scored>(columns, [&](const auto& place) {
        for (Index row = 0; row < rows.rows(); ++row) {
            for (const auto [column, score] : rows[row]) {
                place(column, Scored{row, score});
            }
        }
    });
}

Accumulator::Accumulator(std::size_t size) : size_(size), sums_(size + 64), touched_(size / 10) {}

Index* Accumulator::room(std::size_t count) {
    added_ += count;
    return added_ <= touched_.size() ? touched_.data() + (added_ - count) : nullptr;
}

void Accumulator::add(std::span<const Index> places, float weight) {
    if (Index* notes = room(places.size())) {
        std::ranges::copy(places, notes);
    }
    float* sums = sums_.data();
#pragma GCC unroll 4
    for (const Index place : places) {
        sums[place] += weight;
    }
}

void Accumulator::add(std::span<const Scored> row, float factor) {
    if (Index* notes = room(row.size())) {
        std::ranges::transform(row, notes, &Scored::index);
    }
    float* sums = sums_.data();
#pragma GCC unroll 4
    for (const Scored& entry : row) {
        sums[entry.index] += entry.score * factor;
    }
}

float* Accumulator::leading(std::size_t count) {
    leading_ = std::max(leading_, std::min(count, size_));
    return sums_.data();
}

Scores Accumulator::scores() {
    if (isSparse()) {
        return positive();
    }
    return DenseScores{.values = std::span(sums_).first(size_), .above = 0};
}

std::span<const Scored> Accumulator::positive() {
    const std::size_t scanned = isSparse() ? leading_ : size_;
    const std::size_t noted = isSparse() ? added_ : 0;
    positive_.resize(std::max(positive_.size(), scanned + noted + 1));
    float* sums = sums_.data();
    Scored* positive = positive_.data();
    std::size_t count = 0;
    // Writes first and counts after, since a branch here is mispredicted half the time. A sum is taken out
    // meanwhile, as its place may be noted again.
    const auto take = [&](Index place) {
        const float sum = std::exchange(sums[place], 0);
        positive[count] = {place, sum};
        count += sum > 0 ? 1 : 0;
    };
    for (Index place = 0; place < scanned; ++place) {
        take(place);
    }
    std::for_each_n(touched_.begin(), noted, take);
    std::for_each_n(positive, count, [&](Scored entry) { sums[entry.index] = entry.score; });
    return {positive, count};
}

void Accumulator::clear() {
    if (isSparse()) {
        std::for_each_n(touched_.begin(), added_, [&](Index place) { sums_[place] = 0; });
    }
    std::fill_n(sums_.begin(), isSparse() ? leading_ : size_, 0.0F);
    added_ = 0;
    leading_ = 0;
}

} // namespace recscope
