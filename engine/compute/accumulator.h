#pragma once

#include "engine/compute/top_k.h"

namespace recscope {

/// Sums sparse rows into one. It notes which places it touches while they are few, and scans all of them
/// otherwise, so its cost follows the work done and not the number of places.
class Accumulator {
public:
    explicit Accumulator(std::size_t size) : sums_(size), touched_(size / 4), positive_(size + 1) {}

    void add(std::span<const Index> places, float weight);
    void add(std::span<const Scored> row, float factor);

    float operator[](Index place) const { return sums_[place]; }

    /// The sums above 0, in no set order, valid until the next call. Leaves every sum at 0.
    std::span<const Scored> takePositive();
    void clear();

private:
    /// Where to note `count` more places, or null once there are too many.
    Index* room(std::size_t count);

    std::vector<float> sums_;
    std::vector<Index> touched_;
    std::size_t added_ = 0;
    std::vector<Scored> positive_;
};

} // namespace recscope
