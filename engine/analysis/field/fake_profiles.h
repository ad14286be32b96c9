#pragma once

#include "engine/analysis/plans.h"
#include "engine/data/fold.h"

namespace recscope {

/// What an attacker knows of the ratings: statistics of the training set's, before the filters.
class RatingStatistics {
public:
    RatingStatistics(const Dataset& dataset, const Fold& fold);

    /// These are `noRating` in data without ratings.
    [[nodiscard]] float lowest() const { return scale_.empty() ? noRating : scale_.front(); }
    [[nodiscard]] float highest() const { return scale_.empty() ? noRating : scale_.back(); }
    /// So many deviations from the item's mean, or from the mean of all, rounded and clipped to the scale.
    [[nodiscard]] float ratingNear(std::optional<Index> item, double deviations) const;

    [[nodiscard]] std::size_t bytes() const { return bytesOf(itemMeans_); }

private:
    double mean_ = 0;
    double deviation_ = 0;
    std::vector<double> itemMeans_;
    /// The ratings that occur, ascending, or only the two ends if there are too many to be steps.
    std::vector<float> scale_;
    bool hasSteps_ = true;
};

/// A row for each fake user, after the filters. A profile does not depend on how many follow it.
Interactions fakeProfiles(const AttackPlan& plan, Index target, const Fold& fold,
                          const RatingStatistics& ratingStats, const Protocol& protocol);

} // namespace recscope
