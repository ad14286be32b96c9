#include "engine/data/times.h"

#include <algorithm>

namespace recscope {

void Times::reserve(std::size_t count) {
    expected_ = count;
    reserveLarge(seconds_, seconds_.empty() ? 0 : count);
    reserveLarge(exact_, exact_.empty() ? 0 : count);
}

void Times::widen() {
    std::vector<Time> exact;
    reserveLarge(exact, std::max(expected_, size_));
    for (std::size_t place = 0; place < size_; ++place) {
        exact.push_back((*this)[place]);
    }
    seconds_ = std::vector<std::uint32_t>();
    exact_ = std::move(exact);
}

void Times::appendUnlikeTheLast(Time time) {
    if (!isWholeSeconds(time)) {
        widen();
        exact_.push_back(time);
        return;
    }
    reserveLarge(seconds_, seconds_.empty() ? expected_ : 0);
    seconds_.resize(size_, noSeconds);
    seconds_.push_back(static_cast<std::uint32_t>(time / 1000));
}

void Times::set(std::size_t place, Time time) {
    if (exact_.empty()) {
        widen();
    }
    exact_[place] = time;
}

std::size_t Times::known() const {
    return seconds_.size() + exact_.size() -
           static_cast<std::size_t>(std::ranges::count(seconds_, noSeconds) +
                                    std::ranges::count(exact_, noTime));
}

} // namespace recscope
