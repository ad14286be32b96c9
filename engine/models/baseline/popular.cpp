#include "engine/data/summary.h"
#include "engine/models/time_weights.h"

#include <fmt/format.h>

namespace recscope {
namespace {

/// Of users, or of their weights where events have them. `earliest` is the first time that counts.
std::vector<double> userCounts(const FitInput& input, Time earliest) {
    const Interactions& rows = input.training->byUser;
    const std::shared_ptr<const PairWeights> pairs = pairWeightsOf(input);
    std::vector<double> counts(rows.columns());
    rows.forEach([&](Index, std::size_t position) {
        if (rows.times()[position] >= earliest) {
            counts[rows.column(position)] +=
                pairs ? static_cast<double>(pairs->byUser.values()[position].score) : 1;
        }
    });
    return counts;
}

class PopularModel final : public Model {
public:
    explicit PopularModel(const FitInput& input)
        : days_(input.settings.count("days")),
          halfLife_(input.settings.number("half_life")),
          isWeighted_(input.training->events.hasWeights) {
        const std::optional<TimeSpan> span =
            days_ == 0 ? std::nullopt : timeSpanOf(input.training->byUser.times());
        const Time earliest = span ? span->last - static_cast<Time>(days_) * millisecondsPerDay : noTime;
        counts_ = halfLife_ > 0 ? trendingCounts(input.training->timelines(input.job),
                                                 input.training->items->size(), halfLife_, earliest)
                                : userCounts(input, earliest);
        for (Index item = 0; item < counts_.size(); ++item) {
            if (counts_[item] > 0) {
                scores_.push_back({item, static_cast<float>(counts_[item])});
            }
        }
        std::ranges::stable_sort(scores_, std::greater<>(), &Scored::score);
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& /*settings*/,
                                                 const Job& /*job*/) const override {
        return std::make_unique<PopularScorer>(*this);
    }
    [[nodiscard]] std::size_t bytes() const override { return bytesOf(counts_) + bytesOf(scores_); }

private:
    class PopularScorer final : public Scorer {
    public:
        explicit PopularScorer(const PopularModel& model) : model_(model) {}

        void score(std::span<const Query> queries, const ScoreSink& sink) override {
            for (std::size_t place = 0; place < queries.size(); ++place) {
                sink(place, SortedScores{model_.scores_});
            }
        }

        std::vector<std::vector<Contribution>> explain(const Query& /*query*/,
                                                       std::span<const Index> items) override {
            std::vector<std::vector<Contribution>> parts(items.size());
            for (std::size_t place = 0; place < items.size(); ++place) {
                if (const double count = model_.counts_[items[place]]; count > 0) {
                    parts[place] = {
                        {.kind = ContributionKind::Popularity, .weight = count, .text = model_.say(count)}};
                }
            }
            return parts;
        }

    private:
        const PopularModel& model_;
    };

    [[nodiscard]] Text say(double count) const {
        if (halfLife_ > 0 || isWeighted_) {
            const std::string rounded =
                count >= 10 ? fmt::format("{:.0f}", count) : fmt::format("{:.2g}", count);
            return (halfLife_ > 0 ? Text::tr("Trending: %1 recent interactions, weighted by age")
                                  : Text::tr("Its users count as %1, weighted by event"))
                .with(rounded);
        }
        const auto users = static_cast<std::size_t>(count);
        if (days_ == 0) {
            return counted(users, Text::tr("%1 user interacted with it"),
                           Text::tr("%1 users interacted with it"));
        }
        return counted(users, Text::tr("%1 user interacted with it in the last %2"),
                       Text::tr("%1 users interacted with it in the last %2"))
            .with(counted(days_, Text::tr("day"), Text::tr("%1 days")));
    }

    std::size_t days_;
    double halfLife_;
    bool isWeighted_;
    std::vector<double> counts_;
    std::vector<Scored> scores_;
};

} // namespace

ModelMethod describePopular() {
    Parameter halfLife = halfLifeParameter();
    halfLife.advanced = false;
    return {
        .about = {.name = "popular",
                  .label = Text::tr("Popular"),
                  .summary = Text::tr("Recommends the items with the most users."),
                  .citation = "Xiang Liang, Recommender System Practice, ch. 2",
                  .parameters = {{.key = "days",
                                  .label = Text::tr("Recent days"),
                                  .help = Text::tr(
                                      "Counts only the interactions in this many final days of the training "
                                      "set; 0 counts all days. Fewer days follow trends more closely."),
                                  .type = ParameterType::Count,
                                  .defaultValue = 0,
                                  .allowed = {0, 36'500},
                                  .grid = {1, 7, 30, 90, 365},
                                  .scale = Scale::Logarithmic,
                                  .special = SpecialValue{.label = Text::tr("all")},
                                  .need = DataRequirement::Times},
                                 halfLife}},
        .capabilities = implements<ScoresNewUsers>(),
        .unscored = Text::tr("It has no training interactions in the days counted."),
        .fit = fitAs<PopularModel>};
}

} // namespace recscope
