#include "engine/models/model.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

class SeenScorer final : public Scorer {
public:
    explicit SeenScorer(const Training& training) : training_(training) {}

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
                const Time time = timeOf(query, items[place]);
                parts[place] = {
                    {.kind = ContributionKind::Seen,
                     .weight = static_cast<double>(scores[*at].score),
                     .text = time == noTime || time == justNow
                                 ? Text::tr("Already in the user's history")
                                 : Text::tr("Already in the user's history (%1)").with(minuteText(time))}};
            }
        }
        return parts;
    }

private:
    /// Of an item that was added to a history.
    static constexpr Time justNow = std::numeric_limits<Time>::max();

    [[nodiscard]] Time timeOf(const Query& query, Index item) const {
        const std::optional<std::size_t> position =
            query.user ? training_.byUser.positionOf(*query.user, item) : std::nullopt;
        return position ? training_.byUser.times()[*position] : justNow;
    }

    /// 1 for the latest, then 1/2, 1/3 and so on, in the order of the history.
    std::span<const Scored> scoresOf(const Query& query) {
        const std::span<const Index> items = query.history.indices;
        times_.resize(items.size());
        std::ranges::transform(items, times_.begin(), [&](Index item) { return timeOf(query, item); });
        std::ranges::sort(times_);
        scores_.resize(items.size());
        std::ranges::transform(items, scores_.begin(), [&](Index item) {
            const auto later = times_.end() - std::ranges::upper_bound(times_, timeOf(query, item));
            return Scored{item, 1 / static_cast<float>(later + 1)};
        });
        return scores_;
    }

    const Training& training_;
    std::vector<Time> times_;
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
                      .summary = Text::tr("The user's own items, most recent first. It is the baseline to "
                                          "beat when repeats are allowed."),
                      .need = DataRequirement::Repeats},
            .unscored = Text::tr("It is not in the user's history."),
            .fit = fitAs<SeenModel>};
}

} // namespace recscope
