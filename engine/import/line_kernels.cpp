#include "engine/import/line_kernels.h"

#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/import/line_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace recscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

ByteMarks markKernel(const char* text, char delimiter) {
    static_assert(std::endian::native == std::endian::little);
    const hn::CappedTag<std::int8_t, ByteMarks::length> lanes;
    ByteMarks marks;
    for (std::size_t at = 0; at < ByteMarks::length; at += hn::Lanes(lanes)) {
        const auto bytes = hn::LoadU(lanes, reinterpret_cast<const std::int8_t*>(text + at));
        const auto add = [at](std::uint64_t& bits, const std::array<std::uint8_t, 8>& more) {
            bits |= std::bit_cast<std::uint64_t>(more) << at;
        };
        std::array<std::uint8_t, 8> found{};
        hn::StoreMaskBits(lanes, hn::Eq(bytes, hn::Set(lanes, static_cast<std::int8_t>(delimiter))),
                          found.data());
        add(marks.delimiters, found);
        hn::StoreMaskBits(lanes,
                          hn::Or(hn::Eq(bytes, hn::Set(lanes, '\n')), hn::Eq(bytes, hn::Set(lanes, '\r'))),
                          found.data());
        add(marks.lineEnds, found);
        hn::StoreMaskBits(lanes, hn::Eq(bytes, hn::Set(lanes, '"')), found.data());
        add(marks.quotes, found);
        hn::StoreMaskBits(lanes, hn::Lt(bytes, hn::Set(lanes, '!')), found.data());
        add(marks.maybeBlanks, found);
    }
    return marks;
}

} // namespace recscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace recscope {

HWY_EXPORT(markKernel);

ByteMarks markBytes(const char* text, char delimiter) {
    return HWY_DYNAMIC_DISPATCH(markKernel)(text, delimiter);
}

} // namespace recscope
#endif
