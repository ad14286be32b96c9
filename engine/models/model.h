#pragma once

#include "engine/compute/stage_cache.h"
#include "engine/compute/top_k.h"
#include "engine/data/fold.h"
#include "engine/models/query.h"
#include "engine/settings/settings.h"

#include <functional>
#include <typeindex>

namespace recscope {

/// Takes one query's place in its block and the items that the model scores for it. Seen items may be among
/// them: masking is done in `ranking/`.
using ScoreSink = std::function<void(std::size_t query, const Scores& scores)>;
using SimilarSink = std::function<void(std::size_t place, std::span<const Scored> others)>;

/// Where a contribution to a score comes from.
enum class ContributionKind {
    /// `subject` is an item of the history.
    Item,
    /// `subject` is another user.
    User,
    /// `subject` is a latent factor.
    Factor,
    /// What the item adds for everybody.
    Bias,
    /// A mean, or what the user adds for every item.
    Base,
    Popularity,
    Chance,
    /// The user has the item already.
    Seen,
    /// Another system's score.
    External,
    /// The users who share an attribute.
    Group,
    /// The users who gave the same answers.
    Answer,
    /// A word of the item's text.
    Word,
    /// A member of a blend. Its `parts` are that member's own contributions.
    Member,
    /// The small parts, summed.
    Rest,
    /// These three weigh nothing: they say how an item came to its place.
    Fallback,
    ColdStart,
    Rerank,
};

/// How a reason says when a history item came up, for a model that goes by it.
enum class Timing { None, Steps, Date };

/// One term of a score.
struct Contribution {
    ContributionKind kind = ContributionKind::Item;
    double weight = 0;
    Index subject = 0;
    /// Items and users are put into words in `ranking/`; other kinds bring their own. A user may too, and an
    /// item may say what it shares.
    Text text;
    Timing timing = Timing::None;
    /// What a member's weight rests on.
    Text evidence;
    std::vector<Contribution> parts;
};

/// A small interface that a model or its scorer may implement. Its method lists it, so that it is known
/// before any fit.
struct Capability {
    virtual ~Capability() = default;
};

/// Scores with one set of rank-stage settings. It may hold scratch space, so each thread has its own.
class Scorer {
public:
    virtual ~Scorer() = default;

    virtual void score(std::span<const Query> queries, const ScoreSink& sink) = 0;

    /// For each of the items, the parts that add up to its score. None for an item that is not scored.
    virtual std::vector<std::vector<Contribution>> explain(const Query& query,
                                                           std::span<const Index> items) = 0;

    /// What the model lacks to score for this query, as a clause. Empty if there is nothing particular.
    virtual Text lack(const Query& /*query*/) { return {}; }
    /// Null unless it has the capability.
    template <typename Wanted>
    Wanted* as() {
        return dynamic_cast<Wanted*>(this);
    }
};

/// A scorer's capability: item-to-item similarity.
struct SimilarItems : Capability {
    /// How strongly `item` in a history raises other items' scores, in any order.
    virtual std::vector<Scored> similar(Index item) = 0;
    /// For models that are quicker in blocks.
    virtual void similarToEach(std::span<const Index> items, const SimilarSink& sink) {
        for (std::size_t place = 0; place < items.size(); ++place) {
            sink(place, similar(items[place]));
        }
    }
    /// What makes two items similar, if that is not their users.
    virtual Text shared(Index /*item*/, Index /*other*/) { return {}; }
};

/// A scorer's capability: at least a user's k nearest neighbours, in any order.
struct SimilarUsers : Capability {
    virtual std::vector<Scored> similarUsers(Index user) = 0;
};

/// A scorer's capability: predicted ratings for any items, not clipped to the scale.
struct RatingPredictor : Capability {
    virtual std::vector<float> predict(const Query& query, std::span<const Index> items) = 0;
};

/// A model's capability: it says what users should know of its fit.
struct Remarking : Capability {
    [[nodiscard]] virtual Text remark() const = 0;
};

/// A model's capability: it says what it chose for the settings that were left to the data.
struct Settling : Capability {
    virtual void settle(Settings& settings) const = 0;
};

/// A model's capability: it asks new users about items, so an evaluation simulates their answers.
struct Interviewer : Capability {
    /// What someone with this history would answer.
    [[nodiscard]] virtual std::vector<Answer> answersFrom(const SparseRow& history) const = 0;
};

// These need no methods: the model scores users or items that have no interactions, or needs none at all.
struct ScoresNewUsers {};
struct ScoresNewItems {};
struct WorksOnNewSite {};

/// The immutable result of a fit.
class Model {
public:
    virtual ~Model() = default;

    /// `settings` equal those of the fit, but for the rank stage and a depth that may be smaller.
    /// The scorer must not outlive the model.
    [[nodiscard]] virtual std::unique_ptr<Scorer> scorer(const Settings& settings, const Job& job) const = 0;

    /// How many queries a scorer should get at once. More can be quicker, and take longer to stop.
    [[nodiscard]] virtual std::size_t blockSize() const { return 32; }

    [[nodiscard]] virtual std::size_t bytes() const = 0;

    /// Null unless it has the capability.
    template <typename Wanted>
    [[nodiscard]] const Wanted* as() const {
        return dynamic_cast<const Wanted*>(this);
    }
};

/// What a model is fitted from: the training set, its settings and a seed.
struct FitInput {
    std::shared_ptr<const Training> training;
    const Settings& settings;
    std::uint64_t seed;
    const Job& job;
    /// For a fit's own steps, under keys made from `key`, which stands for the training interactions and the
    /// seed.
    StageCache& cache;
    Key key;
    /// For steps that rest on the items and the study's seed alone, and so serve every fold.
    Key catalogueKey;
    std::uint64_t catalogueSeed = 0;
};

template <typename... Capabilities>
std::vector<std::type_index> implements() {
    return {typeid(Capabilities)...};
}

/// A flag of a model that, when off, makes it the fair baseline for itself.
struct ControlFlag {
    std::string key;
    /// The baseline's name.
    Text label;
};

/// A recommendation algorithm: its description, what its models can do, and how to fit one.
struct ModelMethod {
    Description about;
    std::vector<std::type_index> capabilities;
    std::optional<ControlFlag> control;
    /// What training minimises. Set if, and only if, the model has `epochs` and factors.
    Text loss;
    /// The model whose training, with the same settings, is this one's first stage. Empty for none.
    std::string trainsAs;
    /// Why an item has no score, for "why not this item?".
    Text unscored;
    /// What users should know of a fit on these rows. May be null, or give an empty text.
    Text (*warning)(const Training&) = nullptr;
    /// Null for a method with members, which the pipeline puts together from their fits.
    std::shared_ptr<const Model> (*fit)(const FitInput&) = nullptr;

    template <typename Wanted>
    [[nodiscard]] bool has() const {
        return has(typeid(Wanted));
    }
    [[nodiscard]] bool has(std::type_index capability) const {
        return std::ranges::count(capabilities, capability) > 0;
    }
};

/// The `fit` of a model whose constructor does the work.
template <typename Fitted>
std::shared_ptr<const Model> fitAs(const FitInput& input) {
    return std::make_shared<const Fitted>(input);
}

Parameter regularizationParameter(double defaultValue, Range allowed, std::vector<double> grid);

/// The same parameter, with the default `auto`, which leaves its value to the data.
Parameter automaticByDefault(Parameter parameter);
/// The setting, or `automatic` where it is `auto`.
double numberOr(const Settings& settings, std::string_view key, double automatic);

/// An algorithm with its hyperparameters.
using ModelSpec = Spec<ModelMethod>;

} // namespace recscope
