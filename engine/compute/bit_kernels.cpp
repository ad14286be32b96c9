#include "engine/compute/bit_rows.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/compute/bit_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace recscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Adds `step` wherever the head has a 1.
template <typename Sum>
HWY_INLINE void addHead(const BitRows::Row& row, Sum step, Sum* sums) {
    const hn::CappedTag<Sum, BitRows::blockBits> lanes;
    constexpr std::size_t width = hn::MaxLanes(lanes);
    const auto steps = hn::Set(lanes, step);
    const std::uint8_t* bits = row.head;
    for (const Sum* end = sums + row.headLength; sums < end; sums += BitRows::blockBits, bits += 8) {
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < BitRows::blockBits; at += width) {
            const std::array<std::uint8_t, 8> shifted{static_cast<std::uint8_t>(bits[at / 8] >> at % 8)};
            const auto ones = hn::LoadMaskBits(lanes, width < 8 ? shifted.data() : bits + at / 8);
            const auto before = hn::Load(lanes, sums + at);
            hn::Store(hn::IfThenElse(ones, hn::Add(before, steps), before), lanes, sums + at);
        }
    }
}

/// Fetches a later row meanwhile, since rows lie far apart.
HWY_INLINE BitRows::Row rowAt(const BitRows& rows, std::span<const Scored> terms, std::size_t at) {
    constexpr std::size_t ahead = 4;
    constexpr std::size_t wordsPerLine = 16;
    if (at + ahead < terms.size()) {
        const std::span<const Index> words = rows.memoryOf(terms[at + ahead].index);
        for (std::size_t word = 0; word < 8 * wordsPerLine; word += wordsPerLine) {
            __builtin_prefetch(&words[std::min(word, words.size() - 1)]);
        }
    }
    return rows[terms[at].index];
}

/// In bytes, of which a vector and the cache hold four times as many.
void countRows(const BitRows& rows, std::span<const Scored> terms, Accumulator& sums, std::uint8_t* counts) {
    constexpr std::size_t maxCounted = 255;
    const hn::CappedTag<float, 16> floats;
    const hn::RebindToSigned<decltype(floats)> integers;
    const hn::Rebind<std::uint8_t, decltype(floats)> bytes;
    const bool crowded = rows.areCrowded(terms.size());
    for (std::size_t at = 0; at < terms.size();) {
        std::size_t longest = crowded ? rows.columns().size() : 0;
        for (const std::size_t end = std::min(terms.size(), at + maxCounted); at < end; ++at) {
            const BitRows::Row row = rowAt(rows, terms, at);
            longest = std::max(longest, row.headLength);
            addHead<std::uint8_t>(row, 1, counts);
            if (crowded) {
                HWY_UNROLL(4)
                for (const Index place : row.tail) {
                    ++counts[place];
                }
            } else {
                sums.add(row.tail, 1);
            }
        }
        float* totals = sums.leading(longest);
        for (std::size_t place = 0; place < longest; place += hn::Lanes(floats)) {
            const auto counted =
                hn::ConvertTo(floats, hn::PromoteTo(integers, hn::Load(bytes, counts + place)));
            hn::Store(hn::Add(hn::Load(floats, totals + place), counted), floats, totals + place);
        }
        std::fill_n(counts, longest, 0);
    }
}

void bitRowsKernel(const BitRows& rows, std::span<const Scored> terms, Accumulator& sums,
                   std::uint8_t* counts) {
    if (std::ranges::all_of(terms, [](Scored term) { return term.score == 1; })) {
        countRows(rows, terms, sums, counts);
        return;
    }
    for (std::size_t at = 0; at < terms.size(); ++at) {
        const BitRows::Row row = rowAt(rows, terms, at);
        addHead(row, terms[at].score, sums.leading(row.headLength));
        sums.add(row.tail, terms[at].score);
    }
}

} // namespace recscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace recscope {

HWY_EXPORT(bitRowsKernel);

void addBitRows(const BitRows& rows, std::span<const Scored> terms, Accumulator& sums,
                LineVector<std::uint8_t>& counts) {
    HWY_DYNAMIC_DISPATCH(bitRowsKernel)(rows, terms, sums, counts.data());
}

} // namespace recscope
#endif
