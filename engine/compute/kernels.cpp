#include "engine/compute/kernels.h"

#include <cmath>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/compute/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace recscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<float, Matrix::lineLength> lanes;

float dotKernel(const float* first, const float* second, std::size_t length) {
    auto sum = hn::Zero(lanes);
    for (std::size_t at = 0; at < length; at += hn::Lanes(lanes)) {
        sum = hn::MulAdd(hn::Load(lanes, first + at), hn::Load(lanes, second + at), sum);
    }
    return hn::GetLane(hn::SumOfLanes(lanes, sum));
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

void blendBothKernel(float* first, float* second, float keep, float firstGain, float secondGain,
                     std::size_t length) {
    const auto kept = hn::Set(lanes, keep);
    for (std::size_t at = 0; at < length; at += hn::Lanes(lanes)) {
        const auto a = hn::Load(lanes, first + at);
        const auto b = hn::Load(lanes, second + at);
        hn::Store(hn::MulAdd(hn::Set(lanes, firstGain), b, hn::Mul(kept, a)), lanes, first + at);
        hn::Store(hn::MulAdd(hn::Set(lanes, secondGain), a, hn::Mul(kept, b)), lanes, second + at);
    }
}

void blendRivalsKernel(float* user, float* liked, float* rival, float keep, float gain, std::size_t length) {
    const auto kept = hn::Set(lanes, keep);
    const auto gained = hn::Set(lanes, gain);
    for (std::size_t at = 0; at < length; at += hn::Lanes(lanes)) {
        const auto own = hn::Load(lanes, user + at);
        const auto up = hn::Load(lanes, liked + at);
        const auto down = hn::Load(lanes, rival + at);
        hn::Store(hn::MulAdd(gained, hn::Sub(up, down), hn::Mul(kept, own)), lanes, user + at);
        hn::Store(hn::MulAdd(gained, own, hn::Mul(kept, up)), lanes, liked + at);
        hn::Store(hn::NegMulAdd(gained, own, hn::Mul(kept, down)), lanes, rival + at);
    }
}

void combineRowsKernel(std::span<const Scored> terms, const Matrix& matrix, float* sum) {
    const std::size_t length = matrix.stride();
    std::fill_n(sum, length, 0.0F);
    // Four rows at a time, to load and store the sum less often.
    for (; terms.size() >= 4; terms = terms.subspan(4)) {
        const float* first = matrix[terms[0].index].data();
        const float* second = matrix[terms[1].index].data();
        const float* third = matrix[terms[2].index].data();
        const float* fourth = matrix[terms[3].index].data();
        const auto firstWeight = hn::Set(lanes, terms[0].score);
        const auto secondWeight = hn::Set(lanes, terms[1].score);
        const auto thirdWeight = hn::Set(lanes, terms[2].score);
        const auto fourthWeight = hn::Set(lanes, terms[3].score);
        for (std::size_t at = 0; at < length; at += hn::Lanes(lanes)) {
            auto part = hn::MulAdd(firstWeight, hn::Load(lanes, first + at), hn::Load(lanes, sum + at));
            part = hn::MulAdd(secondWeight, hn::Load(lanes, second + at), part);
            part = hn::MulAdd(thirdWeight, hn::Load(lanes, third + at), part);
            hn::Store(hn::MulAdd(fourthWeight, hn::Load(lanes, fourth + at), part), lanes, sum + at);
        }
    }
    for (const Scored& term : terms) {
        blendKernel(sum, 1, matrix[term.index].data(), term.score, length);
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
HWY_EXPORT(blendBothKernel);
HWY_EXPORT(blendRivalsKernel);
HWY_EXPORT(combineRowsKernel);
HWY_EXPORT(targetKernel);

float dot(std::span<const float> first, std::span<const float> second) {
    return HWY_DYNAMIC_DISPATCH(dotKernel)(first.data(), second.data(), first.size());
}

void blend(std::span<float> target, float keep, std::span<const float> source, float gain) {
    HWY_DYNAMIC_DISPATCH(blendKernel)(target.data(), keep, source.data(), gain, target.size());
}

void blendBoth(std::span<float> first, std::span<float> second, float keep, float firstGain,
               float secondGain) {
    HWY_DYNAMIC_DISPATCH(blendBothKernel)
    (first.data(), second.data(), keep, firstGain, secondGain, first.size());
}

void blendRivals(std::span<float> user, std::span<float> liked, std::span<float> rival, float keep,
                 float gain) {
    HWY_DYNAMIC_DISPATCH(blendRivalsKernel)(user.data(), liked.data(), rival.data(), keep, gain, user.size());
}

void combineRows(std::span<const Scored> terms, const Matrix& matrix, std::span<float> sum) {
    HWY_DYNAMIC_DISPATCH(combineRowsKernel)(terms, matrix, sum.data());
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
