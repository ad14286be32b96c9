#include "engine/compute/top_k.h"

#include <functional>

namespace recscope {

Ragged<Scored> transposed(const Ragged<Scored>& rows, Index columns) {
    return groupedByRow<Scored>(columns, [&](const auto& place) {
        for (Index row = 0; row < rows.rows(); ++row) {
            for (const auto [column, score] : rows[row]) {
                place(column, Scored{row, score});
            }
        }
    });
}

Scored TopK::unpack(std::uint64_t packed) {
    const auto ordered = static_cast<std::uint32_t>(packed >> 32U);
    const std::uint32_t bits = (ordered >> 31U) != 0 ? ordered & 0x7fffffffU : ~ordered;
    return {~static_cast<Index>(packed), std::bit_cast<float>(bits)};
}

std::span<const Index> TopK::contenders(std::size_t count) {
    // The scores are dealt into groups. The kth best of the groups' bests is a floor that at least k scores
    // reach, and it is found with vector instructions where a heap would mispredict its branches.
    const std::size_t groups = std::min(count, (2 * k_ + 15) / 8 * 8);
    const float* scores = scores_.data();
    groupBests_.assign(groups, excluded);
    float* bests = groupBests_.data();
    for (std::size_t start = 0; start < count; start += groups) {
        const std::size_t length = std::min(groups, count - start);
        for (std::size_t group = 0; group < length; ++group) {
            bests[group] = std::max(bests[group], scores[start + group]);
        }
    }
    float floor = std::numeric_limits<float>::lowest();
    if (groups > k_) {
        rankedBests_ = groupBests_;
        const auto kth = rankedBests_.begin() + static_cast<std::ptrdiff_t>(k_) - 1;
        std::nth_element(rankedBests_.begin(), kth, rankedBests_.end(), std::greater<>());
        floor = std::max(floor, *kth);
    }
    contenders_.resize(std::max(contenders_.size(), count));
    Index* found = contenders_.data();
    for (std::size_t group = 0; group < groups; ++group) {
        for (std::size_t place = bests[group] >= floor ? group : count; place < count; place += groups) {
            *found = static_cast<Index>(place);
            found += scores[place] >= floor ? 1 : 0;
        }
    }
    return {contenders_.data(), found};
}

std::span<const Scored> TopK::sortPacked() {
    if (packed_.size() > 2 * k_) {
        std::nth_element(packed_.begin(), packed_.begin() + static_cast<std::ptrdiff_t>(k_), packed_.end(),
                         std::greater<>());
        packed_.resize(k_);
    }
    std::sort(packed_.begin(), packed_.end(), std::greater<>());
    best_.resize(std::min(k_, packed_.size()));
    std::ranges::transform(std::span(packed_).first(best_.size()), best_.begin(), unpack);
    return best_;
}

} // namespace recscope
