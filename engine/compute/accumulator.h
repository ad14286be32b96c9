#pragma once

#include "engine/compute/scores.h"

namespace recscope {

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
