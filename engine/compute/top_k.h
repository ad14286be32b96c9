#pragma once

#include "engine/compute/scores.h"

#include <algorithm>
#include <bit>

namespace recscope {

/// Selects the k best of many, best first. Equal scores go to the lower index. A result is valid until the
/// next call.
class TopK {
public:
    /// An entry with this score is never selected.
    static constexpr float excluded = -std::numeric_limits<float>::infinity();

    /// For a `scoreOf` that leaves some entries out.
    static float unless(bool leftOut, float score) {
        if (leftOut) {
            return excluded;
        }
        return score;
    }

    explicit TopK(std::size_t k) : k_(k) {}

    /// Among the scores that pass `above`. `indexAt(place)` is asked of the few contenders only.
    template <typename IndexAt>
    std::span<const Scored> selectAbove(float above, std::span<const float> scores, IndexAt indexAt) {
        const std::span<const Index> places = contenders(scores, above);
        packed_.resize(places.size());
        std::ranges::transform(places, packed_.begin(),
                               [&](Index place) { return pack(indexAt(place), scores[place]); });
        return sortPacked();
    }

    /// By `scoreOf(entry)`, and under the index `indexOf(entry)`.
    template <typename ScoreOf, typename IndexOf>
    std::span<const Scored> select(std::span<const Scored> entries, ScoreOf scoreOf, IndexOf indexOf) {
        scores_.resize(std::max(scores_.size(), entries.size()));
        std::ranges::transform(entries, scores_.begin(), scoreOf);
        return selectAbove(excluded, std::span(scores_).first(entries.size()),
                           [&](Index place) { return indexOf(entries[place]); });
    }

    template <typename ScoreOf>
    std::span<const Scored> select(std::span<const Scored> entries, ScoreOf scoreOf) {
        return select(entries, scoreOf, [](Scored entry) { return entry.index; });
    }

    std::span<const Scored> select(std::span<const Scored> entries) {
        return select(entries, &Scored::score);
    }

private:
    /// One integer that sorts as (score, then lower index) does. Adding 0 turns -0 into +0.
    static std::uint64_t pack(Index index, float score) {
        const auto bits = std::bit_cast<std::uint32_t>(score + 0.0F);
        const std::uint32_t ordered = (bits >> 31U) != 0 ? ~bits : bits | 0x80000000U;
        return std::uint64_t{ordered} << 32U | static_cast<Index>(~index);
    }
    static Scored unpack(std::uint64_t packed);

    /// The places of the k best and usually few others.
    std::span<const Index> contenders(std::span<const float> scores, float above);
    std::span<const Scored> sortPacked();

    std::size_t k_;
    std::vector<float> scores_;
    std::vector<float> groupBests_;
    std::vector<Index> contenders_;
    std::vector<std::uint64_t> packed_;
    std::vector<Scored> best_;
};

} // namespace recscope
