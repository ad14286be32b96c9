#pragma once

#include "engine/compute/random.h"
#include "engine/data/dataset.h"

#include <algorithm>
#include <cmath>

namespace recscope {

/// `share` of `count`, rounded. A share strictly between 0 and 1 leaves something on both sides if it can.
inline std::size_t shareOf(std::size_t count, double share) {
    const auto rounded = static_cast<std::size_t>(std::llround(share * static_cast<double>(count)));
    return share > 0 && share < 1 && count > 1 ? std::clamp<std::size_t>(rounded, 1, count - 1) : rounded;
}

/// The value at this place of the ascending order.
template <typename T>
T valueAtPlace(std::vector<T>& values, std::size_t place) {
    const auto nth = values.begin() + static_cast<std::ptrdiff_t>(place);
    std::nth_element(values.begin(), nth, values.end());
    return *nth;
}

inline std::uint64_t pairHash(const Dataset& dataset, std::uint64_t seed, Index user, Index item) {
    return mixHash(mixHash(seed, dataset.users->hashes[user]), dataset.items->hashes[item]);
}

} // namespace recscope
