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

bool SharedWork::stillWanted() {
    constexpr std::chrono::milliseconds grace(20);
    const auto now = std::chrono::steady_clock::now();
    if (waiting > 0 || abandonedAt_.load() == decltype(now)()) {
        abandonedAt_ = now;
    }
    return now - abandonedAt_.load() < grace;
}

Job Job::part(std::size_t index, std::size_t count) const {
    Job result = *this;
    for (Stretch* stretch : {&result.ofWhole_, &result.ofShared_}) {
        stretch->length /= static_cast<double>(count);
        stretch->start += stretch->length * static_cast<double>(index);
    }
    return result;
}

Job Job::doing(std::shared_ptr<SharedWork> work) const {
    Job result = *this;
    if (!shared_) {
        result.shared_ = std::move(work);
        result.ofShared_ = {};
    }
    return result;
}

void Job::throwIfStopped() const {
    if (stop_.stop_requested() && !(shared_ && shared_->stillWanted())) {
        throw Cancelled();
    }
}

void Job::begin(Text stage) const {
    report(0);
    if (shared_) {
        shared_->progress.setStage(stage);
    }
    if (progress_) {
        progress_->setStage(std::move(stage));
    }
}

void Job::report(double share) const {
    throwIfStopped();
    if (shared_) {
        shared_->progress.advanceTo(ofShared_.at(share));
    }
    if (progress_) {
        progress_->advanceTo(ofWhole_.at(share));
    }
}

} // namespace recscope
