#pragma once

#include "engine/ranking/ranker.h"

namespace recscope {

/// A fitted model, with the settings to score by.
struct FittedSpec {
    std::shared_ptr<const Model> model;
    ModelSpec spec;
};

/// A run's fitted model, and its cold-start models.
struct RunModels {
    FittedSpec main;
    std::optional<FittedSpec> coldUsers;
    std::optional<FittedSpec> coldItems;

    [[nodiscard]] const FittedSpec& of(ScoredBy role) const;
};

/// Makes top-N lists with a run's models. A user with no history is scored by the cold-start model for users.
/// Unfilled ranks go to the one for items, and only then to popularity. Each thread has its own.
class ListMaker {
public:
    using Sink = std::function<void(std::size_t query, std::span<const RankedItem> list)>;

    /// The models and the fold must outlive it.
    ListMaker(const RunModels& models, const Fold& fold, const Job& job);

    void rank(std::span<const Query> queries, std::size_t depth, const Sink& sink);
    std::vector<RankedItem> rank(const Query& query, std::size_t depth);

    [[nodiscard]] ScoredBy leaderFor(const Query& query) const;
    Scorer& scorer(ScoredBy role) { return *scorers_.at(static_cast<std::size_t>(role)); }

private:
    void rankBy(ScoredBy role, std::span<const Query> queries, const Sink& sink);
    void addNewItems(const Query& query, std::span<const Index> excluded);

    const Fold& fold_;
    std::array<std::unique_ptr<Scorer>, 3> scorers_;
    /// Its candidates are those without a training interaction.
    Catalogue newItems_;
    std::size_t depth_ = 0;
    std::optional<Ranker> ranker_;
    std::optional<Ranker> newItemRanker_;
    std::vector<Index> excluded_;
    std::vector<RankedItem> list_;
};

/// A case's query: its history, or a new user's answers if they were interviewed.
Query queryOf(const Fold& fold, Index number);
std::vector<Query> queriesOf(const Fold& fold, std::span<const Index> numbers);

/// The items that this query's list must not hold, each once. Valid while `scratch` is unchanged.
std::span<const Index> excludedFor(const Query& query, const Catalogue& catalogue,
                                   std::vector<Index>& scratch);

Lists rankCases(const RunModels& models, const Fold& fold, std::span<const Index> numbers, std::size_t depth,
                const Job& job);

} // namespace recscope
