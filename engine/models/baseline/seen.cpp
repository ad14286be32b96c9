#include "engine/models/model.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

class SeenScorer final : public Scorer {
public:
    explicit SeenScorer(const Training& training) : traits_(training.events), events_(training) {}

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
            if (const std::optional<std::size_t> at = query.history.placeOf(items[place])) {
                const Time time = traits_.hasTimes ? moments_[*at] : noTime;
                parts[place] = {
                    {.kind = ContributionKind::Seen,
                     .weight = static_cast<double>(scores[*at].score),
                     .text = time == noTime || std::ranges::count(query.added, items[place]) > 0
                                 ? Text::tr("Already in the user's history")
                                 : Text::tr("Already in the user's history (%1)").with(minuteText(time))}};
            }
        }
        return parts;
    }

private:
    /// 1 for the latest, then 1/2, 1/3 and so on, in the order of the history. Items of one time or step tie.
    std::span<const Scored> scoresOf(const Query& query) {
        moments_.assign(query.history.size(), 0);
        for (const Event& event : events_.of(query)) {
            const bool isOrdered = traits_.hasOrder || std::ranges::count(query.added, event.item) > 0;
            const Time step = isOrdered ? event.step + 1 : 0;
            moments_[query.history.placeOf(event.item).value()] = traits_.hasTimes ? event.time : step;
        }
        sorted_ = moments_;
        std::ranges::sort(sorted_);
        scores_.resize(moments_.size());
        std::ranges::transform(
            query.history.indices, moments_, scores_.begin(), [&](Index item, Time moment) {
                return Scored{item, 1 / static_cast<float>(sorted_.end() -
                                                           std::ranges::upper_bound(sorted_, moment) + 1)};
            });
        return scores_;
    }

    EventTraits traits_;
    QueryEvents events_;
    /// By place in the history: the time of the item's latest event, or without times its step.
    std::vector<Time> moments_;
    std::vector<Time> sorted_;
    std::vector<Scored> scores_;
};

class SeenModel final : public Model {
public:
    explicit SeenModel(const FitInput& input) : training_(input.training) {}

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& /*settings*/,
                                                 const Job& /*job*/) const override {
        return std::make_unique<SeenScorer>(*training_);
    }
    [[nodiscard]] std::size_t bytes() const override { return sizeof *this; }

private:
    std::shared_ptr<const Training> training_;
};

} // namespace

ModelMethod describeSeen() {
    return {.about = {.name = "seen",
                      .label = Text::tr("Recently seen"),
                      .summary = Text::tr("The user's own items, most recent first."),
                      .need = DataRequirement::Repeats},
            .unscored = Text::tr("It is not in the user's history."),
            .fit = fitAs<SeenModel>};
}

} // namespace recscope
