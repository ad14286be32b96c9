#pragma once

#include "engine/evaluation/pipeline.h"
#include "engine/ranking/reasons.h"

namespace recscope {

/// A history that can be edited, for a what-if or for someone who is not in the data.
class EditedHistory {
public:
    EditedHistory() = default;
    explicit EditedHistory(const SparseRow& row);

    void add(Index item, float rating = noRating, float count = 1);
    void remove(Index item);

    [[nodiscard]] SparseRow row() const { return entries_.row(); }
    /// In that order, and as often as each was.
    [[nodiscard]] std::span<const Index> added() const { return added_; }

private:
    OwnedRow entries_;
    std::vector<Index> added_;
};

/// The rating of an item that someone picks without giving one: the top of the scale for a model that goes by
/// ratings, and otherwise none.
float ratingOfPick(const ModelMethod& model, const Training& training);

/// A recommended item, with the reasons for its score.
struct ExplainedItem {
    RankedItem listed;
    /// Its place in the model's own order, from 1.
    std::size_t modelRank = 0;
    /// A one-line explanation.
    Text headline;
    /// Their weights add up to the score.
    std::vector<Reason> reasons;
};

/// The answer to "why not this item?".
struct WhyNotExplanation {
    /// In the model's order of all unseen candidates, from 1. Empty for an item that cannot be recommended.
    std::optional<std::size_t> modelRank;
    /// Empty if the model does not score it.
    std::optional<double> score;
    /// What held it back, or that nothing did.
    Text cause;
    std::vector<Reason> reasons;
};

/// Throws UsageError, naming the models that can, if this one cannot say which items are alike.
void requireSimilar(const ModelMethod& model);

/// Explains one run's recommendations on one fold. It holds scratch space, so each thread has its own.
class Explainer {
public:
    Explainer(const Pipeline& pipeline, const FoldRun& foldRun, const Job& job);

    /// Shares the model, and has scratch space of its own.
    [[nodiscard]] Explainer forAnotherThread() const { return {pipeline_, run_, fold_, models_, job_}; }

    [[nodiscard]] const Fold& fold() const { return *fold_; }

    /// Each item gets at most about `reasons` reasons.
    std::vector<ExplainedItem> list(const Query& given, std::size_t reasons);
    /// The same list, without its reasons.
    std::vector<RankedItem> bareList(const Query& query);
    WhyNotExplanation whyNot(const Query& given, Index item, std::size_t reasons);
    /// The `top` candidates that `item` contributes most to.
    std::vector<ExplainedItem> similar(Index item);

private:
    struct Picks {
        /// The model's order, as far as it was asked for.
        std::vector<RankedItem> ranked;
        std::vector<std::size_t> picks;
        /// The re-ranker's, for each place of its pool.
        std::vector<Text> notes;

        [[nodiscard]] std::vector<RankedItem> picked() const;
    };

    Explainer(Pipeline pipeline, Run run, std::shared_ptr<const Fold> fold,
              std::shared_ptr<const RunModels> models, Job job);

    Picks select(const Query& query, std::size_t depth);
    /// With the answers that a new user of the fold is evaluated with.
    [[nodiscard]] Query completed(const Query& query) const;
    Text lackFor(const Query& query);
    std::vector<std::vector<Contribution>> contributionsOf(const Query& query,
                                                           std::span<const RankedItem> list);
    [[nodiscard]] Text whyNoCandidate(Index item) const;
    [[nodiscard]] Text whyLeftOut(const Picks& selection, std::size_t place, ScoredBy leader) const;

    Pipeline pipeline_;
    Run run_;
    std::shared_ptr<const Fold> fold_;
    std::shared_ptr<const RunModels> models_;
    Job job_;
    std::unique_ptr<ListMaker> maker_;
    std::unique_ptr<Reranker> reranker_;
};

} // namespace recscope
