#pragma once

#include "engine/compute/accumulator.h"
#include "engine/data/fold.h"

namespace recscope {

/// w(j→i), a row at a time: a weighted count of the users who have both items, over a power of each
/// item's popularity.
class ItemSimilarity {
public:
    enum class Agreement { None, Inverse, Exponential, Logistic };

    struct Terms {
        /// What each user counts for.
        std::vector<float> userWeights;
        double voterExponent = 0;
        double candidateExponent = 0;
        double shrink = 0;
        Agreement agreement = Agreement::None;
    };

    ItemSimilarity(const Training& training, Terms terms);

    /// The numerators between `item` and each item that shares a user with it, itself included.
    [[nodiscard]] std::span<const Scored> overlaps(Index item, Accumulator& sums) const;

    /// Rounded once, from double precision, so that equal similarities are equal as floats.
    [[nodiscard]] float weight(Index voter, Index candidate, float overlap) const {
        return static_cast<float>(static_cast<double>(overlap) /
                                  (asVoter_[voter] * asCandidate_[candidate] + shrink_));
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    /// Some of a user's items that have the same rating, and so the same agreement with any other.
    struct RatingRun {
        float rating = 0;
        Index length = 0;
    };

    void groupByRating();
    [[nodiscard]] float agreement(float first, float second) const;

    const Training& training_;
    Agreement agreement_;
    double shrink_;
    std::vector<float> userWeights_;
    std::vector<double> asVoter_;
    std::vector<double> asCandidate_;
    Ragged<Index> itemsByRating_;
    Ragged<RatingRun> runs_;
};

} // namespace recscope
