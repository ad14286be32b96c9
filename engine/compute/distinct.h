#pragma once

#include <algorithm>
#include <vector>

namespace recscope {

/// Sorts the values, and keeps one of each.
template <typename Value>
void sortDistinct(std::vector<Value>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

} // namespace recscope
