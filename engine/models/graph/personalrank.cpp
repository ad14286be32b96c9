#include "engine/compute/memory.h"
#include "engine/models/graph/walk.h"

namespace recscope {
namespace {

class PersonalRankScorer final : public Scorer, public SimilarItems {
public:
    PersonalRankScorer(const CompactMatrix& observed, const RandomWalk& walk, Job job)
        : observed_(observed), walk_(walk), job_(std::move(job)) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        std::vector<RandomWalk::Start> starts(queries.size());
        std::ranges::transform(queries, starts.begin(), [&](const Query& query) { return startOf(query); });
        const Matrix visits = walk_.visits(starts, job_);
        for (std::size_t place = 0; place < queries.size(); ++place) {
            sink(place, reached(visits[place]));
        }
    }

    /// The walk is reversible: it goes from j to i as often as from i to j, in proportion to their degrees.
    /// So one walk from the item gives the contribution of every history item.
    std::vector<std::vector<Contribution>> explain(const Query& query,
                                                   std::span<const Index> items) override {
        const Matrix visits = visitsFrom(items);
        const RandomWalk::Start history = startOf(query);
        std::vector<std::vector<Contribution>> parts(items.size());
        for (std::size_t place = 0; place < items.size(); ++place) {
            const auto degree = static_cast<double>(observed_.training->popularity(items[place]));
            for (const auto [own, chance] : history) {
                if (const auto back = static_cast<double>(visits[place][own] * chance); back > 0) {
                    parts[place].push_back({ContributionKind::Item,
                                            back * degree / static_cast<double>(observed_.byItem.length(own)),
                                            observed_.items.indices[own]});
                }
            }
        }
        return parts;
    }

    std::vector<Scored> similar(Index item) override { return reached(visitsFrom({&item, 1})[0]).entries(); }

    void similarToEach(std::span<const Index> items, const SimilarSink& sink) override {
        const Matrix visits = visitsFrom(items);
        for (std::size_t place = 0; place < items.size(); ++place) {
            sink(place, reached(visits[place]).entries());
        }
    }

private:
    [[nodiscard]] Matrix visitsFrom(std::span<const Index> items) const {
        std::vector<RandomWalk::Start> starts(items.size());
        std::ranges::transform(items, starts.begin(), [&](Index item) { return startAt(item); });
        return walk_.visits(starts, job_);
    }

    [[nodiscard]] RandomWalk::Start startOf(const Query& query) const {
        const CompactHistory history = observed_.historyOf(query.history);
        RandomWalk::Start start(history.places.size());
        std::ranges::transform(history.places, start.begin(), [&](Index place) {
            return Scored{place, 1 / static_cast<float>(start.size())};
        });
        return start;
    }

    [[nodiscard]] RandomWalk::Start startAt(Index item) const {
        const Index place = observed_.items.places[item];
        return place == IndexMap::absent ? RandomWalk::Start() : RandomWalk::Start{{place, 1}};
    }

    [[nodiscard]] DenseScores reached(std::span<const float> visits) const {
        DenseScores scores = observed_.scoresOf(visits);
        scores.above = 0;
        return scores;
    }

    const CompactMatrix& observed_;
    const RandomWalk& walk_;
    Job job_;
};

/// An inverse costs the cube of the smaller side, and iterating about 80 steps for each interaction and user.
bool isWorthSolving(const CompactMatrix& observed) {
    const double side = std::min(observed.users.size(), observed.items.size());
    const double iterating = 80 * static_cast<double>(observed.byUser.size()) * observed.users.size();
    // Thrice, so that the stage cache can keep it.
    return (side <= 15'000 || std::pow(side, 3) < iterating) && fitsInMemory(3 * side * side * sizeof(float));
}

class PersonalRankModel final : public Model {
public:
    explicit PersonalRankModel(const FitInput& input) : observed_(compactMatrixOf(input, Rows::All)) {
        const double alpha = input.settings.number("alpha");
        const std::size_t steps = input.settings.count("iterations");
        walk_ = steps == 0 && isWorthSolving(*observed_) ? solvedWalk(*observed_, alpha, input.job)
                                                         : iteratedWalk(*observed_, alpha, steps);
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& /*settings*/,
                                                 const Job& job) const override {
        return std::make_unique<PersonalRankScorer>(*observed_, *walk_, job);
    }
    [[nodiscard]] std::size_t blockSize() const override { return walk_->blockSize(); }
    [[nodiscard]] std::size_t bytes() const override { return walk_->bytes(); }

private:
    std::shared_ptr<const CompactMatrix> observed_;
    std::unique_ptr<RandomWalk> walk_;
};

} // namespace

ModelMethod describePersonalRank() {
    const Parameter alpha{.key = "alpha",
                          .label = Text::tr("Damping factor"),
                          .help =
                              Text::tr("The probability that the walk continues instead of restarting at the "
                                       "user. A higher value reaches further and favours popular items."),
                          .defaultValue = 0.8,
                          .allowed = {0.01, 0.99},
                          .grid = {0.1, 0.3, 0.5, 0.7, 0.9}};
    const Parameter iterations{
        .key = "iterations",
        .label = Text::tr("Iterations"),
        .help = Text::tr("Stops the walk after this many steps; 0 uses the exact stationary distribution. It "
                         "takes three steps to reach an unseen item."),
        .type = ParameterType::Count,
        .allowed = {0, 10'000},
        .grid = {3, 4, 6, 10, 20},
        .scale = Scale::Logarithmic,
        .special = SpecialValue{.label = Text::tr("exact")},
        .advanced = true};
    return {.about = {.name = "personalrank",
                      .label = Text::tr("PersonalRank"),
                      .summary = Text::tr("A random walk with restart from the user."),
                      .citation = "Xiang Liang, Recommender System Practice, ch. 2",
                      .parameters = {alpha, iterations}},
            .capabilities = implements<SimilarItems>(),
            .unscored =
                Text::tr("The walk cannot reach it from this history within the allowed number of steps."),
            .fit = fitAs<PersonalRankModel>};
}

} // namespace recscope
