#pragma once

#include "engine/models/model.h"
#include "engine/ranking/lists.h"

namespace recscope {

/// Turns scores into a top-N list: the one place for masking, ties and the popularity fallback.
class Ranker {
public:
    Ranker(const Catalogue& catalogue, std::size_t depth);

    /// The best unseen candidates, valid until the next call. A longer list starts with the shorter one.
    std::span<const RankedItem> rank(const Scores& scores, std::span<const Index> seen);
    /// The same, without the fallback.
    std::span<const RankedItem> rankScored(const Scores& scores, std::span<const Index> seen);
    std::span<const RankedItem> rank(Scorer& scorer, const Query& query);

private:
    void setBlocked(Index item, bool blocked);
    /// These give ranks for ties in place of items.
    std::span<const Scored> bestOf(std::span<const Scored> scores, std::span<const Index> seen);
    std::span<const Scored> bestOf(const DenseScores& scores, std::span<const Index> seen);
    std::span<const Scored> bestOf(SortedScores scores, std::span<const Index> seen);
    void fillUp(std::span<const Index> seen);

    const Catalogue& catalogue_;
    std::size_t depth_;
    /// Added to each item's score, to mask without a branch: 0, or `TopK::excluded`.
    std::vector<float> masks_;
    std::vector<Index> nonCandidates_;
    LineVector<float> masked_;
    TopK best_;
    std::vector<RankedItem> list_;
};

/// For each test case, a predicted rating for each of their test items, clipped to the training scale.
Ragged<float> predictTestRatings(const Model& model, const Settings& settings, const Fold& fold,
                                 const Job& job);

} // namespace recscope
