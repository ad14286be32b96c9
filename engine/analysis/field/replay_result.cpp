#include "engine/analysis/analysis.h"
#include "engine/analysis/field/replay.h"
#include "engine/text/strings.h"

namespace recscope {
namespace {

const Evaluation& freshOf(const ReplayedRun& run) {
    return run.fresh.mean;
}

const Evaluation& plannedOf(const ReplayedRun& run) {
    return run.planned().mean;
}

const Evaluation& shuffledOf(const ReplayedRun& run) {
    return run.shuffled;
}

/// Puts a replay's first metric into words, tables and charts, for one audience.
class ReplayWriter {
public:
    ReplayWriter(const Replay& replay, bool returningOnly)
        : replay_(replay),
          metric_(*replay.metrics.front()),
          audience_(returningOnly ? &Figure::returning : &Figure::all) {}

    [[nodiscard]] Text conclusion() const {
        const ReplayedRun* best = bestBy(freshOf);
        if (best == nullptr) {
            return Text::tr("No run has a figure in %1 for %2.").with(metricName(metric_), audienceName());
        }
        if (hasTooFewHits(*best)) {
            return Text::tr("There is too little to tell which run has the best %1 over time.")
                .with(metricName(metric_));
        }
        const auto figure = [&](const Evaluation& evaluation) {
            return formatPrecisely(metric_, figureIn(evaluation.figures, metric_));
        };
        const auto tiedWith = [&](const ReplayedRun& leader, const auto& evaluationOf) {
            const auto valueOf = [&](const ReplayedRun& run) {
                return figureIn(evaluationOf(run).figures, metric_);
            };
            return namesWith(replay_.runs, valueOf(leader), valueOf);
        };
        const Texts leaders = tiedWith(*best, freshOf);
        Texts parts;
        if (leaders.size() > 1) {
            parts.push_back(Text::tr("Over time, %1 tie in mean %2 for %3, at %4.")
                                .with(Text::joined(leaders, ", "), metricName(metric_), audienceName(),
                                      figure(best->fresh.mean)));
        } else {
            parts.push_back(
                Text::tr("Over time, “%1” has the best mean %2 for %3: %4, where a random split gives it %5.")
                    .with(best->named.name, metricName(metric_), audienceName(), figure(best->fresh.mean),
                          figure(best->shuffled)));
            if (best->stale) {
                parts.push_back(Text::tr("Fitted only every %1 periods, it has %2.")
                                    .with(formatCount(replay_.plan.refit), figure(best->stale->mean)));
            }
        }
        if (const ReplayedRun* other = bestBy(shuffledOf); other != nullptr) {
            if (const Texts chosen = tiedWith(*other, shuffledOf); chosen.size() == 1 && chosen != leaders) {
                parts.push_back(Text::tr("A random split would choose “%1”.").with(other->named.name));
            }
        }
        return sentences(parts);
    }

    [[nodiscard]] Texts cautions() const {
        Texts parts = failuresAmong(replay_.runs);
        if (const auto skipped = std::ranges::count(replay_.periods, true, &Period::filteredAway);
            skipped > 0) {
            parts.push_back(
                Text::tr("Periods left out, since the filters leave no training set before them: %1.")
                    .with(formatCount(static_cast<std::size_t>(skipped))));
        }
        Texts thin;
        for (const ReplayedRun& run : replay_.runs) {
            const Turnout& turnout = run.fresh.mean.turnout;
            const Ratio& fallback =
                audience_ == &Figure::returning ? turnout.returningFallbackPlaces : turnout.fallbackPlaces;
            if (fallback.value() > 0.5) {
                parts.push_back(Text::tr("The fallback fills %1 of the places of “%2”.")
                                    .with(formatPercent(*fallback.value()), run.named.name));
            }
            if (run.failure.empty() && hasTooFewHits(run)) {
                thin.push_back(run.named.name);
            }
            if (turnout.lacksNewItems) {
                parts.push_back(
                    Text::tr("“%1” does not score new items in periods where they have many of the rows, "
                             "since only those rows show which of them count.")
                        .with(run.named.name));
            }
            if (turnout.interviewed.value() && audience_ == &Figure::all) {
                parts.push_back(Text::tr("In “%1”, new users' answers are simulated from their test rows.")
                                    .with(run.named.name));
            }
        }
        if (!thin.empty()) {
            parts.push_back(Text::tr("Under %1 hits in all periods, there is too little to tell: %2.")
                                .with(formatCount(enoughHits), Text::joined(thin, "; ")));
        }
        return parts;
    }

    [[nodiscard]] Chart byPeriod(const Metric& metric) const {
        const bool withStale = replay_.plan.refit > 1 && &metric != &ssdMetric();
        Chart chart{.id = "field/replay/" + metric.key,
                    .title = Text::tr("%1 by period").with(metric.label),
                    .subtitle = withStale ? Text::tr("%1; dashed: fitted every %2 periods")
                                                .with(audienceName(), formatCount(replay_.plan.refit))
                                          : audienceName(),
                    .help = explanationOf(metric),
                    .x = periodAxis(),
                    .y = metricAxis(metric),
                    .clickable = true};
        const auto add = [&](Series series, const Course& course) {
            for (std::size_t period = 0; period < course.byPeriod.size(); ++period) {
                if (const std::optional<double> value = figureIn(course.byPeriod[period], metric)) {
                    series.points.push_back(pointAt(period, *value));
                }
            }
            if (!series.points.empty()) {
                chart.series.push_back(std::move(series));
            }
        };
        for (const ReplayedRun& run : replay_.runs) {
            add({.name = run.named.name, .style = run.named.style}, run.fresh);
            if (withStale && run.stale) {
                add({.name = Text::tr("%1, stale").with(run.named.name),
                     .kind = SeriesKind::Line,
                     .style = run.named.style,
                     .dashed = true,
                     .unlisted = true},
                    *run.stale);
            }
        }
        if (chart.series.empty()) {
            chart.message = &metric == &ssdMetric()
                                ? Text::tr("No user is judged in two periods, so none has an earlier list.")
                                : Text::tr("No period has this figure for %1.").with(audienceName());
        }
        return chart;
    }

    [[nodiscard]] Chart newcomers() const {
        Chart chart{
            .id = "field/replay/newcomers",
            .title = Text::tr("How much is new"),
            .help = Text::tr("The share of each period's test rows whose user or item has no earlier row."),
            .x = periodAxis(),
            .y = {.title = Text::tr("Share of the rows"), .style = NumberStyle::Percent, .fromZero = true},
            .series = {{.name = Text::tr("New users"), .kind = SeriesKind::Line, .style = neutralStyle},
                       {.name = Text::tr("New items"),
                        .kind = SeriesKind::Line,
                        .style = neutralStyle,
                        .dashed = true}}};
        for (std::size_t period = 0; period < replay_.periods.size(); ++period) {
            if (const Period& each = replay_.periods[period]; each.judgedUsers > 0) {
                chart.series[0].points.push_back(pointAt(period, each.ofNewUsers.value().value_or(0)));
                chart.series[1].points.push_back(pointAt(period, each.ofNewItems.value().value_or(0)));
            }
        }
        return chart;
    }

    [[nodiscard]] Table table() const {
        const TableRows runs(replay_.runs);
        const auto cells = [&](const Metric& metric, const Evaluation& (*evaluationOf)(const ReplayedRun&)) {
            return runs([&metric, evaluationOf, audience = audience_](const ReplayedRun& run) {
                return evaluationOf(run).figure(metric).*audience;
            });
        };
        Table table = tableOfRuns(Text::tr("Mean %1 for %2").with(metricName(metric_), audienceName()),
                                  lineupOf(replay_.runs), legend());
        const auto add = [&](std::string key, const Text& title, const Metric& metric,
                             const PerRow<std::optional<double>>& values, const Text& help) {
            Column& column = table.columns.emplace_back(keyed(std::move(key), metricColumn(metric, values)));
            column.title = title;
            column.help = help;
        };
        const auto fresh = cells(metric_, freshOf);
        const auto addChange = [&](std::string key, const Text& title) {
            const auto change = [values = table.columns.back().number, fresh](std::size_t row) {
                return values(row) && fresh(row) ? std::optional(*values(row) - *fresh(row)) : std::nullopt;
            };
            table.columns
                .emplace_back(changeColumn(std::move(key), title, metric_, change,
                                           Text::tr("The figure before it, less the replay's.")))
                .muted = true;
        };
        add("replay", Text::tr("Replay"), metric_, fresh,
            Text::tr("The plain mean over the periods, with a fit before each."));
        if (replay_.plan.refit > 1) {
            add("without_retraining", Text::tr("Stale"), metric_, cells(metric_, plannedOf),
                Text::tr("The same, with a fit only every %1 periods.").with(replay_.plan.refit));
            addChange("change", Text::tr("Change"));
        }
        add("random_split", Text::tr("Random split"), metric_, cells(metric_, shuffledOf),
            Text::tr("As many test rows as a period has, drawn from all times."));
        addChange("inflation", Text::tr("Flattery"));
        add("ssd", Text::tr("SSD"), ssdMetric(), cells(ssdMetric(), freshOf), explanationOf(ssdMetric()));
        return table;
    }

private:
    [[nodiscard]] std::optional<double> figureIn(const std::map<std::string, Figure, std::less<>>& figures,
                                                 const Metric& metric) const {
        const auto found = figures.find(metric.key);
        return found == figures.end() ? std::nullopt : found->second.*audience_;
    }

    [[nodiscard]] const ReplayedRun*
    bestBy(const std::function<const Evaluation&(const ReplayedRun&)>& evaluationOf) const {
        const auto gainOf = [&](const ReplayedRun& run) {
            const std::optional<double> value = figureIn(evaluationOf(run).figures, metric_);
            return value ? std::optional(metric_.gain(*value)) : std::nullopt;
        };
        const auto best = std::ranges::max_element(replay_.runs, {}, gainOf);
        return gainOf(*best) ? &*best : nullptr;
    }

    [[nodiscard]] Text audienceName() const {
        return audience_ == &Figure::returning ? Text::tr("returning users") : Text::tr("all judged users");
    }

    [[nodiscard]] bool hasTooFewHits(const ReplayedRun& run) const {
        const Turnout& mean = run.fresh.mean.turnout;
        return metric_.countsHits &&
               (audience_ == &Figure::returning ? mean.returningHits : mean.hits) * replay_.periods.size() <
                   enoughHits;
    }

    [[nodiscard]] Axis periodAxis() const {
        constexpr std::size_t mostTicks = 12;
        Axis axis{.title = Text::tr("Period"), .style = NumberStyle::Count};
        for (std::size_t place = 0; place < replay_.periods.size();
             place += replay_.periods.size() / mostTicks + 1) {
            axis.ticks.push_back({static_cast<double>(replay_.periods[place].number),
                                  formatCount(replay_.periods[place].number)});
        }
        return axis;
    }

    [[nodiscard]] ChartPoint pointAt(std::size_t period, double value) const {
        const std::optional<TimeSpan>& span = replay_.periods[period].span;
        return {static_cast<double>(replay_.periods[period].number), value,
                span ? Text::tr("%1 to %2").with(minuteText(span->first), minuteText(span->last)) : Text()};
    }

    [[nodiscard]] Text legend() const {
        return Text::tr("Each period after the first of %1 is judged after a fit on all earlier rows. %2 of "
                        "the judged "
                        "rows "
                        "are from new users, and %3 on new items.")
            .with(formatCount(replay_.plan.periods), formatPercent(replay_.ofNewUsers.value().value_or(0)),
                  formatPercent(replay_.ofNewItems.value().value_or(0)));
    }

    const Replay& replay_;
    const Metric& metric_;
    std::optional<double> Figure::*audience_;
};

} // namespace

Result resultOf(const Replay& replay, bool returningOnly, const Pipeline& pipeline) {
    const ReplayWriter writer(replay, returningOnly);
    Result result{.title = Text::tr("Replay over time"),
                  .conclusion = writer.conclusion(),
                  .warnings = writer.cautions(),
                  .tables = {writer.table(), ReplayWriter(replay, !returningOnly).table()},
                  .charts = {writer.byPeriod(*replay.metrics.front()), writer.byPeriod(ssdMetric()),
                             writer.newcomers()}};
    result.tables.back().legend = {};
    return std::move(result).from(
        provenanceOf(replayPipeline(pipeline, replay.plan.periods), replay.runs.front().named.run.top));
}

Analysis describeReplay() {
    return {.key = "replay",
            .label = Text::tr("Replay over time"),
            .help = Text::tr("Each period judged by a model of all earlier rows."),
            .optional = true,
            .settings = within(&Experiment::replay, replayFields()),
            .run = [](const AnalysisInput& input, const Job& job) {
                const Replay made = replay(input.pipeline, input.lineup, input.experiment.replay,
                                           {input.metrics.front()}, job);
                return resultOf(made, made.leadsWithReturning, input.pipeline);
            }};
}

} // namespace recscope
