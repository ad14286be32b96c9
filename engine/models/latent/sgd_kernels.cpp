#include "engine/models/latent/sgd_kernels.h"

#include "engine/compute/kernels.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/models/latent/sgd_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// It must follow foreach_target.h.
#include "engine/compute/row_product.h"

HWY_BEFORE_NAMESPACE();
namespace recscope::HWY_NAMESPACE {

/// Returns the error.
HWY_INLINE float stepTowards(const SgdStep& descent, float target, float* user, float* item,
                             std::size_t length) {
    const float error = target - rowProduct(user, item, length);
    const auto kept = hn::Set(lanes, descent.keep);
    const auto userGain = hn::Set(lanes, descent.userRate * error);
    const auto itemGain = hn::Set(lanes, descent.itemRate * error);
    for (std::size_t at = 0; at < length; at += hn::Lanes(lanes)) {
        const auto own = hn::Load(lanes, user + at);
        const auto other = hn::Load(lanes, item + at);
        hn::Store(hn::MulAdd(userGain, other, hn::Mul(kept, own)), lanes, user + at);
        hn::Store(hn::MulAdd(itemGain, own, hn::Mul(kept, other)), lanes, item + at);
    }
    if (descent.lastColumn > 0) {
        user[descent.lastColumn] = descent.unit;
        item[descent.lastColumn - 1] = 1;
    }
    return error;
}

/// Returns the chance of the wrong order.
HWY_INLINE float stepApart(const SgdStep& descent, float* user, float* positive, float* negative,
                           std::size_t length) {
    const float error =
        1 / (1 + std::exp(rowProduct(user, positive, length) - rowProduct(user, negative, length)));
    const auto kept = hn::Set(lanes, descent.keep);
    const auto gain = hn::Set(lanes, descent.userRate * error);
    for (std::size_t at = 0; at < length; at += hn::Lanes(lanes)) {
        const auto own = hn::Load(lanes, user + at);
        const auto up = hn::Load(lanes, positive + at);
        const auto down = hn::Load(lanes, negative + at);
        hn::Store(hn::MulAdd(gain, hn::Sub(up, down), hn::Mul(kept, own)), lanes, user + at);
        hn::Store(hn::MulAdd(gain, own, hn::Mul(kept, up)), lanes, positive + at);
        hn::Store(hn::NegMulAdd(gain, own, hn::Mul(kept, down)), lanes, negative + at);
    }
    return error;
}

double descendKernel(SgdStep descent, std::span<const Example> examples, Matrix& users, Matrix& items) {
    const std::size_t length = users.stride();
    float* const firstUser = users[0].data();
    float* const firstItem = items[0].data();
    double loss = 0;
    // Chances are multiplied, so that a logarithm is needed only now and then.
    double likelihood = 1;
    for (const Example& example : examples) {
        float* user = firstUser + example.user * length;
        float* item = firstItem + example.item * length;
        if (example.negative == IndexMap::absent) {
            const float error = stepTowards(descent, example.target, user, item, length);
            loss += static_cast<double>(error * error);
            continue;
        }
        const float error = stepApart(descent, user, item, firstItem + example.negative * length, length);
        likelihood *= static_cast<double>(std::max(1 - error, 1e-7F));
        if (likelihood < 1e-250) {
            loss -= std::log(std::exchange(likelihood, 1));
        }
    }
    return loss - std::log(likelihood);
}

} // namespace recscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace recscope {

HWY_EXPORT(descendKernel);

double descend(const SgdStep& descent, std::span<const Example> examples, Matrix& users, Matrix& items) {
    return HWY_DYNAMIC_DISPATCH(descendKernel)(descent, examples, users, items);
}

void descendUser(const SgdStep& descent, std::span<const Example> examples, std::span<float> user,
                 const Matrix& items) {
    for (const Example& example : examples) {
        const float product = dot(user, items[example.item]);
        const bool hasNegative = example.negative != IndexMap::absent;
        const float error = hasNegative ? 1 / (1 + std::exp(product - dot(user, items[example.negative])))
                                        : example.target - product;
        blend(user, descent.keep, items[example.item], descent.userRate * error);
        if (hasNegative) {
            blend(user, 1, items[example.negative], -descent.userRate * error);
        } else if (descent.lastColumn > 0) {
            user[descent.lastColumn] = descent.unit;
        }
    }
}

} // namespace recscope
#endif
