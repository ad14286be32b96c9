#include "engine/compute/random.h"

#include "engine/models/model.h"

namespace recscope {
namespace {

class RandomScorer final : public Scorer {
public:
    RandomScorer(const Training& training, std::uint64_t seed)
        : training_(training), seed_(seed), scores_(training.items->size()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        for (std::size_t place = 0; place < queries.size(); ++place) {
            const std::uint64_t seed = seedOf(queries[place]);
            for (Index item = 0; item < scores_.size(); ++item) {
                scores_[item] = {item, draw(seed, item)};
            }
            sink(place, scores_);
        }
    }

    std::vector<std::vector<Contribution>> explain(const Query& query,
                                                   std::span<const Index> items) override {
        std::vector<std::vector<Contribution>> parts;
        for (const Index item : items) {
            parts.push_back({{.kind = ContributionKind::Chance,
                              .weight = static_cast<double>(draw(seedOf(query), item)),
                              .text = Text::tr("Chosen at random")}});
        }
        return parts;
    }

private:
    [[nodiscard]] std::uint64_t seedOf(const Query& query) const {
        return query.user ? mixHash(seed_, training_.users->hashes[*query.user]) : seed_;
    }
    [[nodiscard]] float draw(std::uint64_t seed, Index item) const {
        return static_cast<float>(unitShare(mixHash(seed, training_.items->hashes[item])));
    }

    const Training& training_;
    std::uint64_t seed_;
    std::vector<Scored> scores_;
};

class RandomModel final : public Model {
public:
    explicit RandomModel(const FitInput& input) : training_(input.training), seed_(input.seed) {}

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& /*settings*/,
                                                 const Job& /*job*/) const override {
        return std::make_unique<RandomScorer>(*training_, seed_);
    }
    [[nodiscard]] std::size_t bytes() const override { return sizeof *this; }

private:
    std::shared_ptr<const Training> training_;
    std::uint64_t seed_;
};

} // namespace

ModelMethod describeRandom() {
    return {.about = {.name = "random",
                      .label = Text::tr("Random"),
                      .summary = Text::tr("Random unseen items: a lower bound on accuracy."),
                      .citation = "Xiang Liang, Recommender System Practice, ch. 2"},
            .capabilities = implements<ScoresNewUsers, ScoresNewItems, WorksOnNewSite>(),
            .fit = fitAs<RandomModel>};
}

} // namespace recscope
