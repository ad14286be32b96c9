#pragma once

#include "engine/compute/ragged.h"

#include <bit>
#include <limits>

namespace recscope {

struct Scored {
    Index index = 0;
    float score = 0;

    bool operator==(const Scored&) const = default;
};

/// Keeps the k best of what it is offered. Equal scores go to the lower index.
class TopK {
public:
    explicit TopK(std::size_t k);

    /// Nothing under this score can still be kept.
    [[nodiscard]] float floor() const { return floor_; }

    void offer(Index index, float score) {
        if (score >= floor_) {
            kept_.push_back(pack(index, score));
            if (kept_.size() >= capacity_) {
                prune();
            }
        }
    }

    /// Best first, and valid until the next call. Starts a new selection.
    std::span<const Scored> take();

private:
    /// One integer that sorts as (score, then lower index) does. Adding 0 turns -0 into +0.
    static std::uint64_t pack(Index index, float score) {
        const auto bits = std::bit_cast<std::uint32_t>(score + 0.0F);
        const std::uint32_t ordered = (bits >> 31U) != 0 ? ~bits : bits | 0x80000000U;
        return std::uint64_t{ordered} << 32U | static_cast<Index>(~index);
    }
    static Scored unpack(std::uint64_t packed);
    void prune();

    std::size_t k_;
    std::size_t capacity_;
    float floor_ = std::numeric_limits<float>::lowest();
    std::vector<std::uint64_t> kept_;
    std::vector<Scored> best_;
};

} // namespace recscope
