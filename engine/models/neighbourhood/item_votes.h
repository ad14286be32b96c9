#pragma once

#include "engine/compute/scores.h"
#include "engine/models/neighbourhood/neighbours.h"
#include "engine/models/time_weights.h"

namespace recscope {

/// An item kNN graph: the candidates that each history item votes for, for any k up to the fitted one.
class ItemVotes {
public:
    /// Each history item votes for its own nearest.
    static ItemVotes byHistory(NeighbourLists nearestOfVoter);
    /// Each candidate gets votes from its own nearest.
    static ItemVotes byCandidate(const NeighbourLists& nearestOfCandidate);

    /// With each voter's votes divided by its divisor.
    [[nodiscard]] ItemVotes dividedBy(std::span<const float> divisors) const;

    [[nodiscard]] std::span<const Scored> of(Index voter, std::size_t k) const;
    [[nodiscard]] std::size_t bytes() const { return votes_.bytes() + places_.bytes(); }

private:
    NeighbourLists votes_;
    /// By candidate only: the voter's place among each candidate's nearest, ascending.
    Ragged<Index> places_;
};

/// Sums the votes of a history. The votes are the reasons.
class ItemVoteScorer : public Scorer, public SimilarItems {
public:
    struct Options {
        std::size_t k = 0;
        bool weighted = false;
        TimeWeights overTime;
    };

    ItemVoteScorer(const Training& training, const ItemVotes& votes, Options options)
        : training_(training),
          votes_(votes),
          options_(options),
          weigher_(training, options.overTime),
          sums_(training.items->size()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) final;
    std::vector<std::vector<Contribution>> explain(const Query& query, std::span<const Index> items) final;

protected:
    HistoryWeigher& weigher() { return weigher_; }

private:
    template <typename Visit>
    void forEachVoter(const Query& query, Visit visit);

    const Training& training_;
    const ItemVotes& votes_;
    Options options_;
    HistoryWeigher weigher_;
    Accumulator sums_;
};

} // namespace recscope
