#include "engine/compute/scan_kernels.h"

#include <hwy/contrib/sort/vqsort.h>

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/compute/scan_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace recscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<float, scanStep / 2> floats;
constexpr std::size_t width = hn::MaxLanes(floats);

void groupBestsKernel(std::span<const float> values, std::span<float> bests) {
    const std::size_t whole = values.size() / bests.size() * bests.size();
    for (std::size_t group = 0; group < bests.size(); group += 2 * width) {
        auto first = hn::Set(floats, -std::numeric_limits<float>::infinity());
        auto second = first;
        for (std::size_t at = group; at < whole; at += bests.size()) {
            first = hn::Max(hn::LoadU(floats, &values[at]), first);
            second = hn::Max(hn::LoadU(floats, &values[at + width]), second);
        }
        hn::StoreU(first, floats, &bests[group]);
        hn::StoreU(second, floats, &bests[group + width]);
    }
}

std::size_t atLeastKernel(std::span<const float> values, float floor, Index* places) {
    const hn::RebindToUnsigned<decltype(floats)> indices;
    const auto floors = hn::Set(floats, floor);
    const auto offsets = hn::Iota(indices, 0);
    std::size_t found = 0;
    std::size_t at = 0;
    for (; at + 4 * width <= values.size(); at += 4 * width) {
        const float* run = &values[at];
        const auto highest =
            hn::Max(hn::Max(hn::LoadU(floats, run), hn::LoadU(floats, run + width)),
                    hn::Max(hn::LoadU(floats, run + 2 * width), hn::LoadU(floats, run + 3 * width)));
        if (hn::AllTrue(floats, hn::Lt(highest, floors))) {
            continue;
        }
        for (std::size_t part = at; part < at + 4 * width; part += width) {
            const auto passes = hn::RebindMask(indices, hn::Ge(hn::LoadU(floats, &values[part]), floors));
            const auto own = hn::Add(offsets, hn::Set(indices, static_cast<Index>(part)));
            hn::StoreU(hn::Compress(own, passes), indices, places + found);
            found += hn::CountTrue(indices, passes);
        }
    }
    for (; at < values.size(); ++at) {
        places[found] = static_cast<Index>(at);
        found += values[at] >= floor ? 1U : 0U;
    }
    return found;
}

void divideKernel(std::span<const float> values, double scale, const double* divisors, double shift,
                  float* quotients) {
    std::size_t at = 0;
#if HWY_HAVE_FLOAT64
    const hn::ScalableTag<double> wide;
    const hn::Rebind<float, decltype(wide)> narrow;
    for (; at + hn::Lanes(wide) <= values.size(); at += hn::Lanes(wide)) {
        const auto divisor =
            hn::MulAdd(hn::Set(wide, scale), hn::LoadU(wide, divisors + at), hn::Set(wide, shift));
        const auto quotient = hn::Div(hn::PromoteTo(wide, hn::LoadU(narrow, &values[at])), divisor);
        hn::StoreU(hn::DemoteTo(narrow, quotient), narrow, quotients + at);
    }
#endif
    for (; at < values.size(); ++at) {
        quotients[at] = static_cast<float>(static_cast<double>(values[at]) / (scale * divisors[at] + shift));
    }
}

} // namespace recscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace recscope {
namespace {

const hwy::Sorter& threadSorter() {
    thread_local const hwy::Sorter sorter;
    return sorter;
}

} // namespace

HWY_EXPORT(groupBestsKernel);
HWY_EXPORT(atLeastKernel);
HWY_EXPORT(divideKernel);

void findGroupBests(std::span<const float> values, std::span<float> bests) {
    HWY_DYNAMIC_DISPATCH(groupBestsKernel)(values, bests);
}

std::size_t findAtLeast(std::span<const float> values, float floor, std::span<Index> places) {
    return HWY_DYNAMIC_DISPATCH(atLeastKernel)(values, floor, places.data());
}

void divideEach(std::span<const float> values, double scale, std::span<const double> divisors, double shift,
                std::span<float> quotients) {
    HWY_DYNAMIC_DISPATCH(divideKernel)(values, scale, divisors.data(), shift, quotients.data());
}

void sortDescending(std::span<float> values) {
    threadSorter()(values.data(), values.size(), hwy::SortDescending());
}

void sortDescending(std::span<std::uint64_t> values) {
    threadSorter()(values.data(), values.size(), hwy::SortDescending());
}

void sortAscending(std::span<std::uint64_t> values) {
    threadSorter()(values.data(), values.size(), hwy::SortAscending());
}

} // namespace recscope
#endif
