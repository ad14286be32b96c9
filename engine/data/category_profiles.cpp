#include "engine/data/category_profiles.h"

#include <algorithm>

namespace recscope {

void CategoryCounter::add(Index item) {
    const std::span<const Index> labels = categories_.of[item];
    for (const Index label : labels) {
        if (sums_[label] == 0) {
            present_.push_back(label);
        }
        sums_[label] += 1 / static_cast<double>(labels.size());
    }
    total_ += labels.empty() ? 0 : 1;
}

CategoryDistribution CategoryCounter::take() {
    std::ranges::sort(present_);
    distribution_.clear();
    for (const Index label : present_) {
        distribution_.push_back({label, std::exchange(sums_[label], 0) / total_});
    }
    present_.clear();
    total_ = 0;
    return distribution_;
}

CategoryDistribution CategoryCounter::of(std::span<const Index> items) {
    for (const Index item : items) {
        add(item);
    }
    return take();
}

double euclideanDistance(CategoryDistribution first, CategoryDistribution second) {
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

double distributionEntropy(CategoryDistribution distribution) {
    double entropy = 0;
    for (const CategoryShare& entry : distribution) {
        entropy -= entry.share * std::log(entry.share);
    }
    return entropy;
}

CategoryProfiles categoryProfilesOf(Index count, const std::function<CaseHistory(Index)>& historyOf,
                                    const LabelColumn& categories, const Job& job) {
    CategoryProfiles userProfiles;
    CategoryCounter counter(categories);
    for (Index number = 0; number < count; ++number) {
        job.throwIfStopped();
        userProfiles.distributions.appendRow(counter.of(historyOf(number).row.indices));
    }
    userProfiles.distributions.shrinkToFit();
    return userProfiles;
}

} // namespace recscope
