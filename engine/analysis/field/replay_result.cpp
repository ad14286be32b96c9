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
          audience_(returningOnly ? &MetricValue::returning : &MetricValue::all) {}

    [[nodiscard]] Text conclusion() const {
        const ReplayedRun* best = bestBy(freshOf);
        if (best == nullptr) {
            return Text::tr("No run has a value of %1 for %2.").with(metricName(metric_), audienceName());
        }
        if (hasTooFewHits(*best)) {
            return Text::tr("There are too few hits to tell which run has the best %1 over time.")
                .with(metricName(metric_));
        }
        const auto metricValue = [&](const Evaluation& evaluation) {
            return formatPrecisely(metric_, valueIn(evaluation.values, metric_));
        };
        const auto tiedWith = [&](const ReplayedRun& leader, const auto& evaluationOf) {
            const auto valueOf = [&](const ReplayedRun& run) {
                return valueIn(evaluationOf(run).values, metric_);
            };
            return namesWith(replay_.runs, valueOf(leader), valueOf);
        };
        const Texts leaders = tiedWith(*best, freshOf);
        Texts parts;
        if (leaders.size() > 1) {
            parts.push_back(Text::tr("Over time, %1 tie for the best mean %2 for %3, at %4.")
                                .with(Text::joined(leaders, ", "), metricName(metric_), audienceName(),
                                      metricValue(best->fresh.mean)));
        } else {
            parts.push_back(
                Text::tr("Over time, “%1” has the best mean %2 for %3: %4, against %5 with a random split.")
                    .with(best->named.name, metricName(metric_), audienceName(),
                          metricValue(best->fresh.mean), metricValue(best->shuffled)));
            if (best->stale) {
                parts.push_back(Text::tr("If it is retrained only every %1 periods, it scores %2.")
                                    .with(formatCount(replay_.plan.refit), metricValue(best->stale->mean)));
            }
        }
        if (const ReplayedRun* other = bestBy(shuffledOf); other != nullptr) {
            if (const Texts chosen = tiedWith(*other, shuffledOf); chosen.size() == 1 && chosen != leaders) {
                parts.push_back(Text::tr("A random split would rank “%1” first.").with(other->named.name));
            }
        }
        return sentences(parts);
    }

    [[nodiscard]] Texts warnings() const {
        Texts parts = failuresAmong(replay_.runs);
        if (const auto skipped = std::ranges::count(replay_.periods, true, &Period::filteredAway);
            skipped > 0) {
            parts.push_back(
                Text::tr("Periods skipped because the filters leave no training data before them: %1.")
                    .with(formatCount(static_cast<std::size_t>(skipped))));
        }
        Texts thin;
        for (const ReplayedRun& run : replay_.runs) {
            const EvaluationCounts& counts = run.fresh.mean.counts;
            const Ratio& fallback =
                audience_ == &MetricValue::returning ? counts.returningFallbackPlaces : counts.fallbackPlaces;
            if (fallback.value() > 0.5) {
                parts.push_back(Text::tr("The fallback fills %1 of the list slots of “%2”.")
                                    .with(formatPercent(*fallback.value()), run.named.name));
            }
            if (run.failure.empty() && hasTooFewHits(run)) {
                thin.push_back(run.named.name);
            }
            if (counts.lacksNewItems) {
                parts.push_back(Text::tr("“%1” does not score new items in periods where they account for "
                                         "many interactions. They are in the catalogue only because they "
                                         "occur in the test set, so scoring them would leak it.")
                                    .with(run.named.name));
            }
            if (counts.interviewed.value() && audience_ == &MetricValue::all) {
                parts.push_back(
                    Text::tr("In “%1”, new users' answers are simulated from their test interactions.")
                        .with(run.named.name));
            }
        }
        if (!thin.empty()) {
            parts.push_back(
                Text::tr(
                    "These runs have fewer than %1 hits over all periods, too few for a reliable result: %2.")
                    .with(formatCount(minHits), Text::joined(thin, "; ")));
        }
        return parts;
    }

    [[nodiscard]] Chart byPeriod(const Metric& metric) const {
        const bool withStale = replay_.plan.refit > 1 && &metric != &ssdMetric();
        Chart chart{.id = "field/replay/" + metric.key,
                    .title = Text::tr("%1 by period").with(metric.label),
                    .subtitle = withStale ? Text::tr("%1; dashed: retrained every %2 periods")
                                                .with(audienceName(), formatCount(replay_.plan.refit))
                                          : audienceName(),
                    .help = explanationOf(metric),
                    .x = periodAxis(),
                    .y = metricAxis(metric),
                    .clickable = true};
        const auto add = [&](Series series, const ReplayTimeline& timeline) {
            for (std::size_t period = 0; period < timeline.byPeriod.size(); ++period) {
                if (const std::optional<double> value = valueIn(timeline.byPeriod[period], metric)) {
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
                add({.name = Text::tr("%1, without retraining").with(run.named.name),
                     .kind = SeriesKind::Line,
                     .style = run.named.style,
                     .dashed = true,
                     .unlisted = true},
                    *run.stale);
            }
        }
        if (chart.series.empty()) {
            chart.message =
                &metric == &ssdMetric()
                    ? Text::tr(
                          "No user is tested in two periods, so there are no earlier lists to compare with.")
                    : Text::tr("No period has a value of this metric for %1.").with(audienceName());
        }
        return chart;
    }

    [[nodiscard]] Chart newcomers() const {
        Chart chart{
            .id = "field/replay/newcomers",
            .title = Text::tr("New users and items"),
            .help = Text::tr("The share of each period's test interactions whose user or item has no earlier "
                             "interaction."),
            .x = periodAxis(),
            .y = {.title = Text::tr("Share of interactions"),
                  .style = NumberStyle::Percent,
                  .fromZero = true},
            .series = {{.name = Text::tr("New users"), .kind = SeriesKind::Line, .style = neutralStyle},
                       {.name = Text::tr("New items"),
                        .kind = SeriesKind::Line,
                        .style = neutralStyle,
                        .dashed = true}}};
        for (std::size_t period = 0; period < replay_.periods.size(); ++period) {
            if (const Period& each = replay_.periods[period]; each.testUsers > 0) {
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
                return evaluationOf(run).metricValue(metric).*audience;
            });
        };
        Table table = tableOfRuns(Text::tr("Mean %1 for %2").with(metricName(metric_), audienceName()),
                                  runSetOf(replay_.runs), legend());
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
                .emplace_back(
                    changeColumn(std::move(key), title, metric_, change,
                                 Text::tr("The value in the previous column minus the Replay value.")))
                .muted = true;
        };
        add("replay", Text::tr("Replay"), metric_, fresh,
            Text::tr("The unweighted mean over the periods, with retraining before each period."));
        if (replay_.plan.refit > 1) {
            add("without_retraining", Text::tr("Without retraining"), metric_, cells(metric_, plannedOf),
                Text::tr("The mean over the periods, with retraining only every %1 periods.")
                    .with(replay_.plan.refit));
            addChange("change", Text::tr("Change"));
        }
        add("random_split", Text::tr("Random split"), metric_, cells(metric_, shuffledOf),
            Text::tr("The test set is as large as one period, but is sampled from the whole time span."));
        addChange("inflation", Text::tr("Random-split inflation"));
        add("ssd", Text::tr("Freshness"), ssdMetric(), cells(ssdMetric(), freshOf),
            explanationOf(ssdMetric()));
        return table;
    }

private:
    [[nodiscard]] std::optional<double>
    valueIn(const std::map<std::string, MetricValue, std::less<>>& metricValues, const Metric& metric) const {
        const auto found = metricValues.find(metric.key);
        return found == metricValues.end() ? std::nullopt : found->second.*audience_;
    }

    [[nodiscard]] const ReplayedRun*
    bestBy(const std::function<const Evaluation&(const ReplayedRun&)>& evaluationOf) const {
        const auto gainOf = [&](const ReplayedRun& run) {
            const std::optional<double> value = valueIn(evaluationOf(run).values, metric_);
            return value ? std::optional(metric_.gain(*value)) : std::nullopt;
        };
        const auto best = std::ranges::max_element(replay_.runs, {}, gainOf);
        return gainOf(*best) ? &*best : nullptr;
    }

    [[nodiscard]] Text audienceName() const {
        return audience_ == &MetricValue::returning ? Text::tr("returning users")
                                                    : Text::tr("all test users");
    }

    [[nodiscard]] bool hasTooFewHits(const ReplayedRun& run) const {
        const EvaluationCounts& mean = run.fresh.mean.counts;
        return metric_.countsHits && (audience_ == &MetricValue::returning ? mean.returningHits : mean.hits) *
                                             replay_.periods.size() <
                                         minHits;
    }

    [[nodiscard]] Axis periodAxis() const {
        constexpr std::size_t maxTicks = 5;
        Axis axis{.title = Text::tr("Start of the period"), .style = NumberStyle::Count};
        for (std::size_t place = 0; place < replay_.periods.size();
             place += (replay_.periods.size() - 1) / maxTicks + 1) {
            if (const Period& period = replay_.periods[place]; period.span) {
                axis.ticks.push_back({static_cast<double>(period.number), startText(*period.span)});
            }
        }
        return axis;
    }

    [[nodiscard]] std::string startText(TimeSpan span) const {
        if (replay_.plan.by == CalendarPeriod::None) {
            return span.last - span.first < millisecondsPerDay ? minuteText(span.first) : dayText(span.first);
        }
        const std::string day = dayText(startOfPeriod(replay_.plan.by, span.first, 0));
        return replay_.plan.by == CalendarPeriod::Month ? day.substr(0, day.rfind('-')) : day;
    }

    [[nodiscard]] ChartPoint pointAt(std::size_t period, double value) const {
        const std::optional<TimeSpan>& span = replay_.periods[period].span;
        return {static_cast<double>(replay_.periods[period].number), value,
                span ? Text::tr("%1 to %2").with(minuteText(span->first), minuteText(span->last)) : Text()};
    }

    [[nodiscard]] Text legend() const {
        return Text::tr("%1 periods, each predicted from the earlier ones. New users have %2 of the test "
                        "interactions, and new items %3.")
            .with(formatCount(replay_.plan.periods), formatPercent(replay_.ofNewUsers.value().value_or(0)),
                  formatPercent(replay_.ofNewItems.value().value_or(0)));
    }

    const Replay& replay_;
    const Metric& metric_;
    std::optional<double> MetricValue::*audience_;
};

} // namespace

Result resultOf(const Replay& replay, bool returningOnly, const Pipeline& pipeline) {
    const ReplayWriter writer(replay, returningOnly);
    Result result{.title = Text::tr("Replay over time"),
                  .conclusion = writer.conclusion(),
                  .warnings = writer.warnings(),
                  .tables = {writer.table(), ReplayWriter(replay, !returningOnly).table()},
                  .charts = {writer.byPeriod(*replay.metrics.front()), writer.byPeriod(ssdMetric()),
                             writer.newcomers()}};
    result.tables.back().legend = {};
    return std::move(result).from(
        provenanceOf(replayPipeline(pipeline, replay.plan), replay.runs.front().named.run.top));
}

Analysis describeReplay() {
    return {.key = "replay",
            .label = Text::tr("Replay over time"),
            .help = Text::tr("Each period is evaluated with a model trained on all earlier interactions."),
            .optional = true,
            .settings = within(&Experiment::replay, replayFields()),
            .run = [](const AnalysisInput& input, const Job& job) {
                const Replay made = replay(input.pipeline, input.runSet, input.experiment.replay,
                                           {input.metrics.front()}, job);
                return resultOf(made, made.returningOnly, input.pipeline);
            }};
}

} // namespace recscope
