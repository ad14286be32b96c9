#include "engine/data/times.h"

#include <algorithm>

namespace recscope {

void Times::reserve(std::size_t count) {
    expected_ = count;
    reserveLarge(stored_.seconds, stored_.seconds.empty() ? 0 : count);
    reserveLarge(stored_.exact, stored_.exact.empty() ? 0 : count);
}

void Times::widen() {
    std::vector<Time> exact;
    reserveLarge(exact, std::max(expected_, size_));
    for (std::size_t place = 0; place < size_; ++place) {
        exact.push_back((*this)[place]);
    }
    stored_ = {{}, std::move(exact)};
}

void Times::appendUnlikeTheLast(Time time) {
    if (!isWholeSeconds(time)) {
        widen();
        stored_.exact.push_back(time);
        return;
    }
    reserveLarge(stored_.seconds, stored_.seconds.empty() ? expected_ : 0);
    stored_.seconds.resize(size_, noSeconds);
    stored_.seconds.push_back(static_cast<std::uint32_t>(time / 1000));
}

void Times::set(std::size_t place, Time time) {
    if (stored_.exact.empty()) {
        widen();
    }
    stored_.exact[place] = time;
}

std::size_t Times::known() const {
    const auto& [seconds, exact] = stored_;
    return seconds.size() + exact.size() -
           static_cast<std::size_t>(std::ranges::count(seconds, noSeconds) +
                                    std::ranges::count(exact, noTime));
}

} // namespace recscope
