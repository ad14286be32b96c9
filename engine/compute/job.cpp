#include "engine/compute/job.h"

namespace recscope {

void Progress::setStage(Text stage) {
    const std::scoped_lock lock(mutex_);
    stage_ = std::move(stage);
}

void Progress::advanceTo(double share) {
    double shown = share_;
    while (shown < share && !share_.compare_exchange_weak(shown, share)) {
    }
}

Text Progress::stage() const {
    const std::scoped_lock lock(mutex_);
    return stage_;
}

Job Job::part(std::size_t index, std::size_t count) const {
    Job result = *this;
    result.span_ = span_ / static_cast<double>(count);
    result.start_ = start_ + result.span_ * static_cast<double>(index);
    return result;
}

void Job::begin(Text stage) const {
    report(0);
    if (progress_) {
        progress_->setStage(std::move(stage));
    }
}

void Job::report(double share) const {
    if (stop_.stop_requested()) {
        throw Cancelled();
    }
    if (progress_) {
        progress_->advanceTo(start_ + span_ * share);
    }
}

} // namespace recscope
