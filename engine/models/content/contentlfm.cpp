#include "engine/compute/kernels.h"
#include "engine/compute/memory.h"
#include "engine/compute/product_kernels.h"
#include "engine/compute/ridge.h"
#include "engine/models/content/content_space.h"
#include "engine/models/latent/lfm.h"
#include "engine/models/latent/sgd_model.h"

namespace recscope {
namespace {

SgdRule normallyStartedRule(const FitInput& input) {
    SgdRule rule = lfmRule(input, "contentlfm");
    // Otherwise popularity is what there is to learn, and that needs the direction that a positive start
    // shares.
    if (negativesByPopularity(input) > 0) {
        rule.start = [](std::span<float> vector, Side, RandomStream& random) {
            fillNormal(vector, 0.1, random);
        };
    }
    return rule;
}

/// LFM, with factors for the items that have no interactions, from a regression on their words.
class ContentLfmModel final : public SgdModel, public TextModel, public Remarking {
public:
    explicit ContentLfmModel(const FitInput& input)
        : SgdModel(input, Rows::All, normallyStartedRule(input)),
          corpus_(corpusOf(input)),
          mean_(1, state().factors) {
        regress(input);
        placed_.places.assign(input.training->items->size(), IndexMap::absent);
        for (const Index item : input.training->knownItems) {
            if (isTrained(item) || !wordsOf(item).empty()) {
                placed_.places[item] = placed_.size();
                placed_.indices.push_back(item);
            }
        }
        vectors_ = Matrix(placed_.size(), state().factors);
        for (const Index item : placed_.indices) {
            const std::span<float> vector = vectors_[placed_.places[item]];
            if (isTrained(item)) {
                std::ranges::copy(state().items[trained().places[item]], vector.begin());
            } else {
                vectorFromWords(wordsOf(item), vector);
            }
        }
        byFactor_ = vectors_.transposed();
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& /*settings*/,
                                                 const Job& job) const override {
        return std::make_unique<PlacedScorer>(*this, job);
    }
    [[nodiscard]] const Corpus& corpus() const override { return *corpus_; }
    [[nodiscard]] Text remark() const override {
        const std::vector<Index>& items = corpus_->documents().indices;
        return wordlessRemark(static_cast<std::size_t>(std::ranges::count_if(
                                  items, [&](Index item) { return wordsOf(item).empty(); })),
                              items.size());
    }
    [[nodiscard]] std::size_t bytes() const override {
        return SgdModel::bytes() + weights_.bytes() + vectors_.bytes() + byFactor_.bytes();
    }

private:
    class PlacedScorer final : public Scorer, public SimilarItems, public NewItemPlacer {
    public:
        PlacedScorer(const ContentLfmModel& model, Job job)
            : model_(model),
              job_(std::move(job)),
              users_(0, model.state().factors),
              products_(0, model.placed_.size()) {}

        void score(std::span<const Query> queries, const ScoreSink& sink) override {
            users_.growTo(queries.size());
            products_.growTo(queries.size());
            std::vector<std::size_t> scored;
            for (std::size_t place = 0; place < queries.size(); ++place) {
                if (const std::optional<Matrix> user = model_.foldIn().vectorOf(queries[place], job_)) {
                    std::ranges::copy((*user)[0], users_[scored.size()].begin());
                    scored.push_back(place);
                } else {
                    sink(place, {});
                }
            }
            multiplyRows(users_, {0, static_cast<Index>(scored.size())}, model_.byFactor_, products_);
            const IndexMap& placed = model_.placed_;
            for (std::size_t row = 0; row < scored.size(); ++row) {
                sink(scored[row],
                     DenseScores{products_[row].first(placed.size()), placed.indices, placed.places});
            }
        }

        std::vector<std::vector<Contribution>> explain(const Query& query,
                                                       std::span<const Index> items) override {
            const std::optional<Matrix> user = model_.foldIn().vectorOf(query, job_);
            std::vector<std::vector<Contribution>> parts(items.size());
            for (std::size_t place = 0; user && place < items.size(); ++place) {
                parts[place] = model_.partsOf((*user)[0], items[place]);
            }
            return parts;
        }

        std::vector<Scored> similar(Index item) override {
            const Index place = model_.placed_.places[item];
            return place == IndexMap::absent ? std::vector<Scored>()
                                             : model_.cosinesTo(model_.vectors_[place]);
        }

        Placement place(Bag words) override {
            const std::vector<Scored> unit = model_.corpus_->vectorOf(words);
            if (unit.empty()) {
                return {};
            }
            Matrix vector(1, model_.state().factors);
            model_.vectorFromWords(unit, vector[0]);
            Placement placement{model_.cosinesTo(vector[0])};
            const IndexMap& users = model_.state().observed->users;
            for (Index user = 0; user < users.size(); ++user) {
                placement.users.push_back({users.indices[user], dot(model_.state().users[user], vector[0])});
            }
            return placement;
        }

    private:
        const ContentLfmModel& model_;
        Job job_;
        Matrix users_;
        Matrix products_;
    };

    [[nodiscard]] const Factorisation& state() const { return factors().state(); }
    [[nodiscard]] const IndexMap& trained() const { return state().observed->items; }
    [[nodiscard]] bool isTrained(Index item) const { return trained().places[item] != IndexMap::absent; }
    [[nodiscard]] Bag wordsOf(Index item) const {
        const Index document = corpus_->documents().places[item];
        return document == IndexMap::absent ? Bag() : corpus_->vector(document);
    }

    void regress(const FitInput& input) {
        input.job.begin(Text::tr("Mapping words to latent factors"));
        requireMemory((corpus_->wordCount() + 7.0 * trained().size()) * state().factors * sizeof(float),
                      Text::tr("This many factors"), Text::tr("Use fewer factors."));
        Matrix centred = state().items;
        Ragged<Scored> words;
        for (Index place = 0; place < centred.rows(); ++place) {
            blend(mean_[0], 1, centred[place], 1 / static_cast<float>(centred.rows()));
            words.appendRow(wordsOf(trained().indices[place]));
        }
        for (Index place = 0; place < centred.rows(); ++place) {
            blend(centred[place], 1, mean_[0], -1);
        }
        weights_ = ridgeWeights(words, corpus_->wordCount(), centred,
                                static_cast<float>(input.settings.number("ridge")), input.job);
    }

    void vectorFromWords(Bag words, std::span<float> vector) const {
        combineRows(words, weights_, vector);
        blend(vector, 1, mean_[0], 1);
    }

    [[nodiscard]] std::vector<Contribution> partsOf(std::span<const float> user, Index item) const {
        if (isTrained(item)) {
            return factors().factorContributions(user, trained().places[item]);
        }
        std::vector<Contribution> parts;
        for (const auto [word, weight] : wordsOf(item)) {
            parts.push_back({ContributionKind::Word, static_cast<double>(weight * dot(user, weights_[word])),
                             word,
                             Text::tr("New item, scored from its word “%1”").with(corpus_->word(word))});
        }
        if (!parts.empty()) {
            parts.push_back({.kind = ContributionKind::Base,
                             .weight = static_cast<double>(dot(user, mean_[0])),
                             .text = Text::tr("The score of an average item for this user")});
        }
        return parts;
    }

    [[nodiscard]] std::vector<Scored> cosinesTo(std::span<const float> vector) const {
        std::vector<Scored> cosines;
        const float own = dot(vector, vector);
        for (Index other = 0; other < placed_.size(); ++other) {
            if (const float squares = own * dot(vectors_[other], vectors_[other]); squares > 0) {
                cosines.push_back(
                    {placed_.indices[other], dot(vector, vectors_[other]) / std::sqrt(squares)});
            }
        }
        return cosines;
    }

    std::shared_ptr<const Corpus> corpus_;
    Matrix mean_;
    /// A row of factors for each word.
    Matrix weights_;
    /// The items that have interactions or words.
    IndexMap placed_;
    Matrix vectors_;
    Matrix byFactor_;
};

} // namespace

ModelMethod describeContentLfm() {
    std::vector<Parameter> parameters = lfmParameters();
    parameters.insert(parameters.begin() + 2,
                      {.key = "ridge",
                       .label = Text::tr("Ridge penalty"),
                       .help = Text::tr("The L2 penalty on the word weights. A higher value makes new items "
                                        "more like the average item."),
                       .defaultValue = 1,
                       .allowed = {0.001, 1'000'000},
                       .grid = {0.1, 0.3, 1, 3, 10, 30},
                       .scale = Scale::Logarithmic});
    parameters.push_back(maxShareParameter());
    return {.about = {.name = "contentlfm",
                      .label = Text::tr("Content LFM"),
                      .summary = Text::tr("LFM that predicts a new item's factors from its text."),
                      .citation = "after Xiang Liang, Recommender System Practice, ch. 2 and 3",
                      .need = DataRequirement::Words,
                      .parameters = parameters},
            .capabilities =
                implements<SimilarItems, Remarking, ScoresNewItems, FactorModel, TextModel, NewItemPlacer>(),
            .loss = Text::tr("Squared error"),
            .unscored = Text::tr("Either it has no training interactions and no informative words, or no "
                                 "item in the history has training interactions."),
            .fit = fitAs<ContentLfmModel>};
}

} // namespace recscope
