#include "engine/models/time_weights.h"

namespace recscope {
namespace {

/// Every timed training event in order, with each item's running count at even intervals.
class PopularThenModel final : public Model {
public:
    explicit PopularThenModel(const FitInput& input)
        : training_(input.training), interval_(training_->items->size()) {
        const Timeline events = training_->timelines(input.job).byUser.values();
        for (const Event& event : events) {
            if (event.time != noTime) {
                log_.push_back({event.time, event.item});
            }
        }
        std::ranges::sort(log_, {}, &Entry::time);
        std::vector<Index> counts(interval_);
        for (std::size_t place = 0; place <= log_.size(); ++place) {
            if (place % interval_ == 0) {
                running_.appendRow(counts);
            }
            if (place < log_.size()) {
                ++counts[log_[place].item];
            }
        }
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings,
                                                 const Job& /*job*/) const override {
        return std::make_unique<WindowScorer>(*this, settings.count("days"));
    }
    [[nodiscard]] std::size_t bytes() const override { return bytesOf(log_) + running_.bytes(); }

private:
    struct Entry {
        Time time = 0;
        Index item = 0;
    };

    class WindowScorer final : public Scorer {
    public:
        WindowScorer(const PopularThenModel& model, std::size_t days)
            : model_(model), days_(days), events_(*model.training_), counts_(model.interval_) {}

        void score(std::span<const Query> queries, const ScoreSink& sink) override {
            for (std::size_t place = 0; place < queries.size(); ++place) {
                countFor(queries[place]);
                sink(place, DenseScores{.values = counts_, .above = 0});
            }
        }

        std::vector<std::vector<Contribution>> explain(const Query& query,
                                                       std::span<const Index> items) override {
            const Time last = countFor(query);
            std::vector<std::vector<Contribution>> parts(items.size());
            for (std::size_t place = 0; place < items.size(); ++place) {
                if (const float count = counts_[items[place]]; count > 0) {
                    const Text text =
                        counted(static_cast<std::size_t>(count),
                                Text::tr("%1 interaction in the %2 up to %3"),
                                Text::tr("%1 interactions in the %2 up to %3"))
                            .with(counted(days_, Text::tr("day"), Text::tr("%1 days")), dayText(last));
                    parts[place] = {{.kind = ContributionKind::Popularity,
                                     .weight = static_cast<double>(count),
                                     .text = text}};
                }
            }
            return parts;
        }

    private:
        /// Returns the end of the days that it counts.
        Time countFor(const Query& query) {
            const std::vector<Entry>& log = model_.log_;
            if (log.empty()) {
                return noTime;
            }
            const Timeline events = events_.of(query);
            const Time last = events.empty() || events.back().time == noTime
                                  ? log.back().time
                                  : std::min(events.back().time, log.back().time);
            const auto placeAfter = [&](Time time) {
                return static_cast<std::size_t>(std::ranges::upper_bound(log, time, {}, &Entry::time) -
                                                log.begin());
            };
            const std::pair window(placeAfter(last - static_cast<Time>(days_) * millisecondsPerDay),
                                   placeAfter(last));
            if (std::exchange(counted_, window) != window) {
                const std::size_t interval = model_.interval_;
                std::ranges::transform(model_.running_[window.second / interval],
                                       model_.running_[window.first / interval], counts_.begin(),
                                       [](Index late, Index early) {
                                           return static_cast<float>(static_cast<std::int32_t>(late - early));
                                       });
                for (const auto& [end, sign] : {std::pair(window.second, 1.0F), {window.first, -1.0F}}) {
                    for (const Entry& entry : std::span(log).subspan(end - end % interval, end % interval)) {
                        counts_[entry.item] += sign;
                    }
                }
            }
            return last;
        }

        const PopularThenModel& model_;
        std::size_t days_;
        QueryEvents events_;
        /// The part of the log that `counts_` are of.
        std::pair<std::size_t, std::size_t> counted_;
        std::vector<float> counts_;
    };

    std::shared_ptr<const Training> training_;
    /// As many events as there are items, so that the counts take no more room than the log.
    std::size_t interval_;
    std::vector<Entry> log_;
    Ragged<Index> running_;
};

} // namespace

ModelMethod describePopularThen() {
    const Parameter days{.key = "days",
                         .label = Text::tr("Recent days"),
                         .help = Text::tr("How many days before the user's latest interaction count. Fewer "
                                          "days follow trends more closely."),
                         .type = ParameterType::Count,
                         .stage = Stage::Rank,
                         .defaultValue = 30,
                         .allowed = {1, 36'500},
                         .grid = {1, 7, 30, 90, 365},
                         .scale = Scale::Logarithmic};
    return {
        .about = {.name = "popularthen",
                  .label = Text::tr("Popular at the time"),
                  .summary = Text::tr("The items with the most interactions in the days up to the user's "
                                      "latest one. It suits splits in which each user ends at another time."),
                  .need = DataRequirement::Times,
                  .parameters = {days}},
        .unscored = Text::tr("It has no training interactions in the days counted."),
        .fit = fitAs<PopularThenModel>};
}

} // namespace recscope
