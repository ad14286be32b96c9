#include "engine/compute/overlaps.h"

#include "engine/compute/scan_kernels.h"

namespace recscope {

Overlaps::Overlaps(const BitRows& rows, const Ragged<Scored>* weighted)
    : rows_(rows),
      weighted_(weighted),
      sums_(rows.columns().size()),
      counts_(rows.columns().size() + BitRows::blockBits) {}

void Overlaps::sum(std::span<const Scored> terms) {
    sums_.clear();
    if (weighted_ == nullptr) {
        addBitRows(rows_, terms, sums_, counts_);
        return;
    }
    for (const auto [row, weight] : terms) {
        sums_.add((*weighted_)[row], weight);
    }
}

std::span<const Scored> Overlaps::entries() {
    const std::span<const Scored> byPlace = sums_.positive();
    entries_.resize(byPlace.size());
    std::ranges::transform(byPlace, entries_.begin(), [&](Scored entry) {
        return Scored{rows_.columns()[entry.index], entry.score};
    });
    return entries_;
}

std::span<const Scored> Overlaps::nearest(const Divisor& divisor, Index self, TopK& best) {
    const std::span<const Index> columns = rows_.columns();
    const std::size_t ownPlace = self < rows_.places().size() ? rows_.places()[self] : columns.size();
    const Scores sums = sums_.scores();
    if (const auto* dense = std::get_if<DenseScores>(&sums)) {
        quotients_.resize(columns.size() + 1);
        divideEach(dense->values, divisor.own, divisor.others, divisor.shrink, quotients_);
        quotients_[ownPlace] = 0;
        return best.selectAbove(0, std::span(quotients_).first(columns.size()),
                                [&](Index place) { return columns[place]; });
    }
    const auto quotient = [&](Scored entry) {
        const double value =
            static_cast<double>(entry.score) / (divisor.own * divisor.others[entry.index] + divisor.shrink);
        return entry.index == ownPlace ? TopK::excluded : static_cast<float>(value);
    };
    return best.select(std::get<std::span<const Scored>>(sums), quotient,
                       [&](Scored entry) { return columns[entry.index]; });
}

} // namespace recscope
