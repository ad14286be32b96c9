#include "engine/compute/accumulator.h"

#include <algorithm>

namespace recscope {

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

std::span<const Scored> Accumulator::takePositive() {
    float* sums = sums_.data();
    Scored* positive = positive_.data();
    std::size_t count = 0;
    // Writes first and counts after, since a branch here is mispredicted half the time.
    const auto take = [&](Index place) {
        const float sum = sums[place];
        sums[place] = 0;
        positive[count] = {place, sum};
        count += sum > 0 ? 1 : 0;
    };
    if (added_ <= touched_.size()) {
        std::for_each_n(touched_.begin(), added_, take);
    } else {
        const auto size = static_cast<Index>(sums_.size());
        for (Index place = 0; place < size; ++place) {
            take(place);
        }
    }
    added_ = 0;
    return {positive, count};
}

void Accumulator::clear() {
    if (added_ <= touched_.size()) {
        std::for_each_n(touched_.begin(), added_, [&](Index place) { sums_[place] = 0; });
    } else {
        std::ranges::fill(sums_, 0.0F);
    }
    added_ = 0;
}

} // namespace recscope
