#pragma once

#include "engine/models/neighbourhood/item_similarity.h"
#include "engine/models/neighbourhood/item_votes.h"

namespace recscope {

/// An item-based kNN model. It reads `k` and, where the method has them, `normalize` and `weighted`.
class ItemVoteModel final : public Model {
public:
    ItemVoteModel(const FitInput& input, ItemSimilarity::Terms terms, bool byCandidate);

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings, const Job& job) const override;
    [[nodiscard]] std::size_t bytes() const override;

private:
    class ItemScorer;

    std::span<const Scored> neighboursOf(Index item, bool byCandidate, ItemSimilarity::Row& row, TopK& best);

    std::shared_ptr<const Training> training_;
    ItemSimilarity similarity_;
    /// The largest w(j→·) of each j.
    std::vector<float> largest_;
    ItemVotes votes_;
    /// Divided beforehand: a product with the reciprocal would not give exactly 1, and so would break ties.
    ItemVotes normalised_;
};

} // namespace recscope
