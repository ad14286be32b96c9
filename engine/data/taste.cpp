#include "engine/data/taste.h"

#include <algorithm>

namespace recscope {

void Mixer::add(Index item) {
    const std::span<const Index> labels = categories_.of[item];
    for (const Index label : labels) {
        if (sums_[label] == 0) {
            present_.push_back(label);
        }
        sums_[label] += 1 / static_cast<double>(labels.size());
    }
    total_ += labels.empty() ? 0 : 1;
}

Mix Mixer::take() {
    std::ranges::sort(present_);
    mix_.clear();
    for (const Index label : present_) {
        mix_.push_back({label, std::exchange(sums_[label], 0) / total_});
    }
    present_.clear();
    total_ = 0;
    return mix_;
}

Mix Mixer::of(std::span<const Index> items) {
    for (const Index item : items) {
        add(item);
    }
    return take();
}

double mixDistance(Mix first, Mix second) {
    double squares = 0;
    auto other = second.begin();
    for (const CategoryShare& entry : first) {
        for (; other != second.end() && other->category < entry.category; ++other) {
            squares += other->share * other->share;
        }
        const bool shared = other != second.end() && other->category == entry.category;
        const double gap = entry.share - (shared ? (other++)->share : 0);
        squares += gap * gap;
    }
    for (; other != second.end(); ++other) {
        squares += other->share * other->share;
    }
    return std::sqrt(squares);
}

double mixEntropy(Mix mix) {
    double entropy = 0;
    for (const CategoryShare& entry : mix) {
        entropy -= entry.share * std::log(entry.share);
    }
    return entropy;
}

Tastes tastesOf(const Interactions& byUser, const LabelColumn& categories, const Job& job) {
    Tastes tastes;
    Mixer mixer(categories);
    for (Index user = 0; user < byUser.rows(); ++user) {
        job.throwIfStopped();
        tastes.mixes.appendRow(mixer.of(byUser[user].indices));
    }
    tastes.mixes.shrinkToFit();
    return tastes;
}

} // namespace recscope
