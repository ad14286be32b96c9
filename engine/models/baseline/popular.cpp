#include "engine/data/summary.h"
#include "engine/models/model.h"

#include <algorithm>

namespace recscope {
namespace {

class PopularScorer final : public Scorer {
public:
    PopularScorer(std::span<const std::size_t> counts, std::span<const Scored> scores, std::size_t days)
        : counts_(counts), scores_(scores), days_(days) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        for (std::size_t place = 0; place < queries.size(); ++place) {
            sink(place, SortedScores{scores_});
        }
    }

    std::vector<std::vector<Contribution>> explain(const Query& /*query*/,
                                                   std::span<const Index> items) override {
        std::vector<std::vector<Contribution>> parts(items.size());
        for (std::size_t place = 0; place < items.size(); ++place) {
            if (const std::size_t count = counts_[items[place]]; count > 0) {
                parts[place] = {{.kind = ContributionKind::Popularity,
                                 .weight = static_cast<double>(count),
                                 .text = say(count)}};
            }
        }
        return parts;
    }

private:
    [[nodiscard]] Text say(std::size_t count) const {
        if (days_ == 0) {
            return counted(count, Text::tr("%1 user interacted with it"),
                           Text::tr("%1 users interacted with it"));
        }
        return counted(count, Text::tr("%1 user interacted with it in the last %2"),
                       Text::tr("%1 users interacted with it in the last %2"))
            .with(counted(days_, Text::tr("day"), Text::tr("%1 days")));
    }

    std::span<const std::size_t> counts_;
    std::span<const Scored> scores_;
    std::size_t days_;
};

class PopularModel final : public Model {
public:
    explicit PopularModel(const FitInput& input) : counts_(input.training->items->size()) {
        const Interactions& rows = input.training->byUser;
        const auto days = static_cast<Time>(input.settings.count("days"));
        const std::optional<TimeSpan> span = days == 0 ? std::nullopt : timeSpanOf(rows.times());
        const Time earliest = span ? span->last - days * millisecondsPerDay : noTime;
        rows.forEach([&](Index, std::size_t position) {
            counts_[rows.column(position)] += rows.times()[position] >= earliest ? 1U : 0U;
        });
        for (Index item = 0; item < counts_.size(); ++item) {
            if (counts_[item] > 0) {
                scores_.push_back({item, static_cast<float>(counts_[item])});
            }
        }
        std::ranges::stable_sort(scores_, std::greater<>(), &Scored::score);
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings,
                                                 const Job& /*job*/) const override {
        return std::make_unique<PopularScorer>(counts_, scores_, settings.count("days"));
    }
    [[nodiscard]] std::size_t bytes() const override { return bytesOf(counts_) + bytesOf(scores_); }

private:
    std::vector<std::size_t> counts_;
    std::vector<Scored> scores_;
};

} // namespace

ModelMethod describePopular() {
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
                                  .need = DataRequirement::Times}}},
        .capabilities = implements<ScoresNewUsers>(),
        .unscored = Text::tr("It has no training interactions in the days counted."),
        .fit = fitAs<PopularModel>};
}

} // namespace recscope
