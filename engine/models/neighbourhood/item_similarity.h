#pragma once

#include "engine/compute/overlaps.h"
#include "engine/models/model.h"
#include "engine/models/time_weights.h"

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
        /// An item's popularity is the sum of its pairs' weights to this power, which is 2 for a cosine.
        double weightPower = 2;
    };

    /// The similarities of one item. Each thread has its own.
    class Row {
    public:
        explicit Row(const ItemSimilarity& similarity);

        /// The item must have a training interaction.
        void moveTo(Index item);
        /// The largest w(item→·), and w(·→item).
        std::span<const Scored> strongestFrom(TopK& best);
        std::span<const Scored> strongestTo(TopK& best);

    private:
        const ItemSimilarity& similarity_;
        Overlaps overlaps_;
        std::vector<Scored> terms_;
        Index item_ = 0;
    };

    ItemSimilarity(const FitInput& input, Terms terms);

    [[nodiscard]] std::size_t bytes() const;

private:
    /// Users' items, with a row for each rating that a user gave: those agree alike with any other.
    struct RatingRuns {
        BitRows rows;
        /// For each user, the rating of each of their rows.
        Ragged<float> ratings;

        [[nodiscard]] std::size_t bytes() const { return rows.bytes() + ratings.bytes(); }
    };

    static RatingRuns byRating(const Interactions& byUser, const Job& job);
    [[nodiscard]] float agreement(float first, float second) const;
    [[nodiscard]] Ragged<Scored> weightedRows() const;

    const Training& training_;
    Terms terms_;
    /// Null without agreement, and then each user has one row.
    std::shared_ptr<const RatingRuns> runs_;
    std::shared_ptr<const BitRows> rows_;
    /// Null where every pair weighs 1. Otherwise `weighted_` has the same rows, with the weights.
    std::shared_ptr<const PairWeights> pairs_;
    Ragged<Scored> weighted_;
    /// By place.
    std::vector<double> asVoter_;
    std::vector<double> asCandidate_;
};

} // namespace recscope
