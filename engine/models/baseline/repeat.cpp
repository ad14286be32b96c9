#include "engine/models/time_weights.h"

#include <cmath>

namespace recscope {
namespace {

class RepeatScorer final : public Scorer {
public:
    RepeatScorer(const Training& training, std::span<const double> trends, const Settings& settings)
        : trends_(trends),
          halfLife_(settings.number("half_life")),
          recency_(training.events.hasOrder && !training.events.hasTimes ? settings.number("recency") : 0),
          popularity_(settings.number("popularity")),
          events_(training) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        for (std::size_t place = 0; place < queries.size(); ++place) {
            sink(place, scoresOf(queries[place]));
        }
    }

    std::vector<std::vector<Contribution>> explain(const Query& query,
                                                   std::span<const Index> items) override {
        const std::span<const Scored> scores = scoresOf(query);
        std::vector<std::vector<Contribution>> parts(items.size());
        for (std::size_t place = 0; place < items.size(); ++place) {
            if (const auto found = std::ranges::find(scores, items[place], &Scored::index);
                found != scores.end()) {
                parts[place] = {{ContributionKind::Item, static_cast<double>(found->score), items[place]}};
            }
        }
        return parts;
    }

private:
    std::span<const Scored> scoresOf(const Query& query) {
        const Timeline events = events_.of(query);
        const Time now = events_.now(events);
        sums_.assign(query.history.size(), 0);
        for (const Event& event : events) {
            sums_[query.history.placeOf(event.item).value()] +=
                static_cast<double>(event.weight * stepFactor(events.back().step - event.step, recency_)) *
                decayAt(event.time, now, halfLife_);
        }
        scores_.clear();
        for (std::size_t place = 0; place < sums_.size(); ++place) {
            if (const Index item = query.history.indices[place]; sums_[place] > 0) {
                scores_.push_back(
                    {item, static_cast<float>(sums_[place] * std::pow(1 + trends_[item], popularity_))});
            }
        }
        return scores_;
    }

    std::span<const double> trends_;
    double halfLife_;
    double recency_;
    double popularity_;
    QueryEvents events_;
    std::vector<double> sums_;
    std::vector<Scored> scores_;
};

class RepeatModel final : public Model {
public:
    explicit RepeatModel(const FitInput& input)
        : training_(input.training),
          trends_(trendingCounts(training_->timelines(input.job), training_->items->size(), trendDays)) {}

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings,
                                                 const Job& /*job*/) const override {
        return std::make_unique<RepeatScorer>(*training_, trends_, settings);
    }
    [[nodiscard]] std::size_t bytes() const override { return bytesOf(trends_); }

private:
    static constexpr double trendDays = 14;

    std::shared_ptr<const Training> training_;
    std::vector<double> trends_;
};

} // namespace

ModelMethod describeRepeat() {
    Parameter halfLife = halfLifeParameter(Stage::Rank);
    halfLife.defaultValue = 120;
    halfLife.advanced = false;
    Parameter recency = recencyParameter();
    recency.help = Text::tr("Where the data has an order but no timestamps: how much more the latest steps "
                            "count than the earlier ones.");
    recency.defaultValue = 0.3;
    const Parameter popularity{.key = "popularity",
                               .label = Text::tr("Weight of trends"),
                               .help = Text::tr("How much an item gains if many users have taken it lately. "
                                                "At 0, only the user's own history counts."),
                               .stage = Stage::Rank,
                               .defaultValue = 0.25,
                               .allowed = {0, 3},
                               .grid = {0, 0.1, 0.25, 0.5, 1}};
    return {.about = {.name = "repeat",
                      .label = Text::tr("Buy it again"),
                      .summary = Text::tr("The user's own items, by how often and how lately they took them. "
                                          "It is the baseline to beat when repeats are allowed."),
                      .need = DataRequirement::Repeats,
                      .parameters = {popularity, halfLife, recency}},
            .unscored = Text::tr("It is not in the user's history."),
            .fit = fitAs<RepeatModel>};
}

} // namespace recscope
