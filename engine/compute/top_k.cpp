#include "engine/compute/top_k.h"

#include "engine/compute/scan_kernels.h"

#include <cmath>

namespace recscope {

Scored TopK::unpack(std::uint64_t packed) {
    const auto ordered = static_cast<std::uint32_t>(packed >> 32U);
    const std::uint32_t bits = (ordered >> 31U) != 0 ? ordered & 0x7fffffffU : ~ordered;
    return {~static_cast<Index>(packed), std::bit_cast<float>(bits)};
}

std::span<const Index> TopK::contenders(std::span<const float> scores, float above) {
    // The scores are dealt into groups. The kth best of the groups' bests is a floor that at least k scores
    // reach, and it is found with vector instructions where a heap would mispredict its branches.
    const std::size_t groups = (2 * k_ + scanStep) / scanStep * scanStep;
    float floor = std::nextafter(above, std::numeric_limits<float>::max());
    if (k_ > 0 && scores.size() >= 2 * groups) {
        groupBests_.resize(groups);
        findGroupBests(scores, groupBests_);
        sortDescending(groupBests_);
        floor = std::max(floor, groupBests_[k_ - 1]);
    }
    contenders_.resize(std::max(contenders_.size(), scores.size()));
    return std::span(contenders_).first(findAtLeast(scores, floor, contenders_));
}

std::span<const Scored> TopK::sortPacked() {
    sortDescending(packed_);
    best_.resize(std::min(k_, packed_.size()));
    std::ranges::transform(std::span(packed_).first(best_.size()), best_.begin(), unpack);
    return best_;
}

} // namespace recscope
