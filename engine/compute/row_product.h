// Highway's kind of guard: it lets the file in once for each instruction set.
#if defined(RECSCOPE_ROW_PRODUCT) == defined(HWY_TARGET_TOGGLE)
#ifdef RECSCOPE_ROW_PRODUCT
#undef RECSCOPE_ROW_PRODUCT
#else
#define RECSCOPE_ROW_PRODUCT
#endif

#include "engine/compute/kernels.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace recscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<float, Matrix::lineLength> lanes;

HWY_INLINE float rowProduct(const float* first, const float* second, std::size_t length) {
    auto sum = hn::Zero(lanes);
    for (std::size_t at = 0; at < length; at += hn::Lanes(lanes)) {
        sum = hn::MulAdd(hn::Load(lanes, first + at), hn::Load(lanes, second + at), sum);
    }
    return hn::GetLane(hn::SumOfLanes(lanes, sum));
}

} // namespace recscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
