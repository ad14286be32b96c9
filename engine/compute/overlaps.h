#pragma once

#include "engine/compute/bit_rows.h"
#include "engine/compute/top_k.h"

namespace recscope {

/// Co-occurrence counts, as a weighted sum of bit rows: summing the users of an item gives how many of them
/// each other item shares. All indices are columns of the rows.
class Overlaps {
public:
    /// The divisor of an overlap is own · others[its place] + shrink.
    struct Divisor {
        double own = 1;
        std::span<const double> others;
        double shrink = 0;
    };

    /// `weighted`, if given, holds the same rows by place, with weights in place of the ones.
    explicit Overlaps(const BitRows& rows, const Ragged<Scored>* weighted = nullptr);

    /// Each term is a row and its weight.
    void sum(std::span<const Scored> terms);
    /// Each of these rows, times `weightOf(row)`.
    template <typename WeightOf>
    void sum(std::span<const Index> rows, WeightOf weightOf) {
        terms_.resize(rows.size());
        std::ranges::transform(rows, terms_.begin(), [&](Index row) { return Scored{row, weightOf(row)}; });
        sum(terms_);
    }
    void count(std::span<const Index> rows) {
        sum(rows, [](Index) { return 1.0F; });
    }

    float operator[](Index column) const { return sums_[rows_.places()[column]]; }
    /// Those above 0, in no set order.
    std::span<const Scored> entries();
    /// The sums, by place.
    Accumulator& sums() { return sums_; }
    /// The best quotients but for `self`'s, which need not be a column. Each is rounded once, from double
    /// precision, so that equal similarities are equal as floats.
    std::span<const Scored> nearest(const Divisor& divisor, Index self, TopK& best);

private:
    const BitRows& rows_;
    const Ragged<Scored>* weighted_;
    Accumulator sums_;
    LineVector<std::uint8_t> counts_;
    std::vector<Scored> terms_;
    std::vector<Scored> entries_;
    LineVector<float> quotients_;
};

} // namespace recscope
