#include "engine/compute/top_k.h"

#include <algorithm>
#include <functional>

namespace recscope {

TopK::TopK(std::size_t k) : k_(k), capacity_(2 * k + 32) {}

Scored TopK::unpack(std::uint64_t packed) {
    const auto ordered = static_cast<std::uint32_t>(packed >> 32U);
    const std::uint32_t bits = (ordered >> 31U) != 0 ? ordered & 0x7fffffffU : ~ordered;
    return {~static_cast<Index>(packed), std::bit_cast<float>(bits)};
}

void TopK::prune() {
    if (kept_.size() > k_) {
        const auto firstDropped = kept_.begin() + static_cast<std::ptrdiff_t>(k_);
        std::nth_element(kept_.begin(), firstDropped, kept_.end(), std::greater<>());
        floor_ = unpack(*firstDropped).score;
        kept_.resize(k_);
    }
}

std::span<const Scored> TopK::take() {
    prune();
    std::sort(kept_.begin(), kept_.end(), std::greater<>());
    best_.resize(kept_.size());
    std::transform(kept_.begin(), kept_.end(), best_.begin(), unpack);
    kept_.clear();
    floor_ = std::numeric_limits<float>::lowest();
    return best_;
}

} // namespace recscope
