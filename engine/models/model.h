#pragma once

#include "engine/compute/job.h"
#include "engine/compute/top_k.h"
#include "engine/data/fold.h"
#include "engine/settings/settings.h"

#include <functional>

namespace recscope {

/// Someone to score for. One call serves evaluation, a what-if and a stranger.
struct Query {
    /// Empty for someone who is not in the data.
    std::optional<Index> user;
    RatedRow history;
    /// Whether `history` is something other than the user's training rows.
    bool edited = false;

    static Query of(const Training& training, Index user) { return {user, training.byUser[user]}; }
};

/// Takes one query's place in its block and the items that the model scores for it, in any order. Seen items
/// may be among them: masking is done in `ranking/`.
using ScoreSink = std::function<void(std::size_t query, std::span<const Scored> scores)>;

enum class PartKind {
    /// `subject` is an item of the history.
    Item,
    /// `subject` is another user.
    User,
    Popularity,
    Chance,
    /// The small parts, summed.
    Rest,
    /// These two weigh nothing: they say how an item came to its place.
    Fallback,
    Rerank,
};

/// One term of a score.
struct Part {
    PartKind kind = PartKind::Item;
    double weight = 0;
    Index subject = 0;
    /// Items and users are put into words in `ranking/`; other kinds bring their own.
    Text text;
};

/// Scores with one set of rank-stage settings. It may hold scratch space, so each thread has its own.
class Scorer {
public:
    virtual ~Scorer() = default;

    virtual void score(std::span<const Query> queries, const ScoreSink& sink) = 0;

    /// For each of the items, the parts that add up to its score. None for an item that is not scored.
    virtual std::vector<std::vector<Part>> explain(const Query& query, std::span<const Index> items) = 0;

    /// How strongly having `item` speaks for others, in any order. Only where the method `hasSimilar`.
    virtual std::vector<Scored> similar(Index /*item*/) { return {}; }
};

/// The immutable result of a fit.
class Model {
public:
    virtual ~Model() = default;

    /// `settings` equal those of the fit, but for the rank stage and a depth that may be smaller.
    /// The scorer must not outlive the model.
    [[nodiscard]] virtual std::unique_ptr<Scorer> scorer(const Settings& settings) const = 0;
    [[nodiscard]] virtual std::size_t bytes() const = 0;
};

struct FitInput {
    std::shared_ptr<const Training> training;
    const Settings& settings;
    std::uint64_t seed;
    const Job& job;
};

struct ModelMethod {
    Description about;
    bool hasSimilar = false;
    /// Why an item has no score, for "why not this item?".
    Text unscored;
    std::shared_ptr<const Model> (*fit)(const FitInput&) = nullptr;
};

/// The `fit` of a model whose constructor does the work.
template <typename Fitted>
std::shared_ptr<const Model> fitAs(const FitInput& input) {
    return std::make_shared<const Fitted>(input);
}

using ModelSpec = Spec<ModelMethod>;

} // namespace recscope
