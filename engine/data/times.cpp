#include "engine/data/times.h"

namespace recscope {

void Times::appendKnown(Time time) {
    if (time >= 0 && time % 1000 == 0 && time / 1000 < noSeconds) {
        if (seconds_.empty()) {
            reserveLarge(seconds_, expected_);
        }
        seconds_.resize(size_, noSeconds);
        seconds_.push_back(static_cast<std::uint32_t>(time / 1000));
        return;
    }
    std::vector<Time> exact;
    reserveLarge(exact, expected_);
    for (std::size_t place = 0; place < size_; ++place) {
        exact.push_back((*this)[place]);
    }
    exact.push_back(time);
    exact_ = std::move(exact);
    seconds_ = std::vector<std::uint32_t>();
}

} // namespace recscope
