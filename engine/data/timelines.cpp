#include "engine/data/timelines.h"

namespace recscope {

const Timelines& LazyTimelines::get(const Interactions& training, const Job& job) {
    if (made_) {
        return timelines_;
    }
    const std::scoped_lock lock(mutex_);
    if (!made_) {
        timelines_.byUser = make_(training, job);
        for (const Event& event : timelines_.byUser.values()) {
            timelines_.end = std::max(timelines_.end, event.time);
        }
        make_ = nullptr;
        made_ = true;
    }
    return timelines_;
}

} // namespace recscope
