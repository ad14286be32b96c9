#include "engine/compute/kernels.h"

#include <cmath>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/compute/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// It must follow foreach_target.h.
#include "engine/compute/row_product.h"

HWY_BEFORE_NAMESPACE();
namespace recscope::HWY_NAMESPACE {

float dotKernel(const float* first, const float* second, std::size_t length) {
    return rowProduct(first, second, length);
}

void blendKernel(float* target, float keep, const float* source, float gain, std::size_t length) {
    const auto kept = hn::Set(lanes, keep);
    const auto gained = hn::Set(lanes, gain);
    for (std::size_t at = 0; at < length; at += hn::Lanes(lanes)) {
        hn::Store(
            hn::MulAdd(gained, hn::Load(lanes, source + at), hn::Mul(kept, hn::Load(lanes, target + at))),
            lanes, target + at);
    }
}

const char* targetKernel() {
    return hwy::TargetName(HWY_TARGET);
}

} // namespace recscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace recscope {

HWY_EXPORT(dotKernel);
HWY_EXPORT(blendKernel);

HWY_EXPORT(targetKernel);

float dot(std::span<const float> first, std::span<const float> second) {
    return HWY_DYNAMIC_DISPATCH(dotKernel)(first.data(), second.data(), first.size());
}

void blend(std::span<float> target, float keep, std::span<const float> source, float gain) {
    HWY_DYNAMIC_DISPATCH(blendKernel)(target.data(), keep, source.data(), gain, target.size());
}

void scaleToUnit(std::span<float> vector) {
    if (const float squares = dot(vector, vector); squares > 0) {
        blend(vector, 1 / std::sqrt(squares), vector, 0);
    }
}

std::string vectorTarget() {
    return HWY_DYNAMIC_DISPATCH(targetKernel)();
}

} // namespace recscope
#endif
