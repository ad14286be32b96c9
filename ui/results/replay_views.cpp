#include "ui/results/replay_views.h"

#include "engine/text/strings.h"
#include "ui/common/theme.h"
#include "ui/results/metric_parts.h"
#include "ui/results/phrases.h"

namespace recscope::ui {
namespace {

const Evaluation& freshOf(const ReplayedRun& run) {
    return run.fresh.mean;
}

const Evaluation& shuffledOf(const ReplayedRun& run) {
    return run.shuffled;
}

} // namespace

std::optional<double> ReplayViews::figureIn(const std::map<std::string, Figure, std::less<>>& figures,
                                            const Metric& metric) const {
    const auto found = figures.find(metric.key);
    return found == figures.end() ? std::nullopt : found->second.*audience_;
}

const ReplayedRun*
ReplayViews::bestBy(const std::function<const Evaluation&(const ReplayedRun&)>& evaluationOf) const {
    const auto gainOf = [&](const ReplayedRun& run) {
        const std::optional<double> value = figureIn(evaluationOf(run).figures, metric_);
        return value ? std::optional(metric_.gain(*value)) : std::nullopt;
    };
    const auto best = std::ranges::max_element(replay_.runs, {}, gainOf);
    return gainOf(*best) ? &*best : nullptr;
}

QString ReplayViews::audienceName() const {
    return audience_ == &Figure::returning ? tr("returning users") : tr("all judged users");
}

bool ReplayViews::hasTooFewHits(const ReplayedRun& run) const {
    const Turnout& mean = run.fresh.mean.turnout;
    return metric_.countsHits &&
           (audience_ == &Figure::returning ? mean.returningHits : mean.hits) * replay_.periods.size() <
               enoughHits;
}

QString ReplayViews::conclusion() const {
    const ReplayedRun* best = bestBy(freshOf);
    if (best == nullptr) {
        return tr("No run has a figure in %1 for %2.").arg(Phrases::metricName(metric_), audienceName());
    }
    if (hasTooFewHits(*best)) {
        return tr("There is too little to tell which run has the best %1 over time.")
            .arg(Phrases::metricName(metric_));
    }
    const auto figure = [&](const Evaluation& evaluation) {
        return Phrases::figure(metric_, figureIn(evaluation.figures, metric_));
    };
    const auto tiedWith = [&](const ReplayedRun& leader, const auto& evaluationOf) {
        const auto valueOf = [&](const ReplayedRun& run) {
            return figureIn(evaluationOf(run).figures, metric_);
        };
        return namesWith(replay_.runs, valueOf(leader), valueOf);
    };
    const QStringList leaders = tiedWith(*best, freshOf);
    QStringList sentences;
    if (leaders.size() > 1) {
        sentences << tr("Over time, %1 tie in mean %2 for %3, at %4.")
                         .arg(leaders.join(", "), Phrases::metricName(metric_), audienceName(),
                              figure(best->fresh.mean));
    } else {
        sentences << tr("Over time, “%1” has the best mean %2 for %3: %4, where a random split gives it %5.")
                         .arg(shown(best->named.name), Phrases::metricName(metric_), audienceName(),
                              figure(best->fresh.mean), figure(best->shuffled));
        if (best->stale) {
            sentences << tr("Fitted only every %1 periods, it has %2.")
                             .arg(formatCount(replay_.plan.refit), figure(best->stale->mean));
        }
    }
    if (const ReplayedRun* other = bestBy(shuffledOf); other != nullptr) {
        if (const QStringList chosen = tiedWith(*other, shuffledOf);
            chosen.size() == 1 && chosen != leaders) {
            sentences << tr("A random split would choose “%1”.").arg(shown(other->named.name));
        }
    }
    return sentences.join(' ');
}

QStringList ReplayViews::cautions() const {
    QStringList sentences = failuresAmong(replay_.runs);
    if (const auto skipped = std::ranges::count(replay_.periods, true, &Period::filteredAway); skipped > 0) {
        sentences << tr("Periods left out, since the filters leave no training set before them: %1.")
                         .arg(formatCount(static_cast<std::size_t>(skipped)));
    }
    QStringList thin;
    for (const ReplayedRun& run : replay_.runs) {
        const Turnout& turnout = run.fresh.mean.turnout;
        const Ratio& fallback =
            audience_ == &Figure::returning ? turnout.returningFallbackPlaces : turnout.fallbackPlaces;
        if (fallback.value() > 0.5) {
            sentences << tr("The fallback fills %1 of the places of “%2”.")
                             .arg(formatPercent(*fallback.value()), shown(run.named.name));
        }
        if (run.failure.empty() && hasTooFewHits(run)) {
            thin << shown(run.named.name);
        }
        if (turnout.lacksNewItems) {
            sentences << tr("“%1” does not score new items in periods where they have many of the rows, "
                            "since only those rows show which of them count.")
                             .arg(shown(run.named.name));
        }
        if (turnout.interviewed.value() && audience_ == &Figure::all) {
            sentences << tr("In “%1”, new users' answers are simulated from their test rows.")
                             .arg(shown(run.named.name));
        }
    }
    if (!thin.isEmpty()) {
        sentences << tr("Under %1 hits in all periods, there is too little to tell: %2.")
                         .arg(formatCount(enoughHits), thin.join("; "));
    }
    return sentences;
}

AxisData ReplayViews::periodAxis() const {
    constexpr std::size_t mostTicks = 12;
    AxisData axis{.title = tr("Period"), .style = NumberStyle::Count};
    for (std::size_t place = 0; place < replay_.periods.size();
         place += replay_.periods.size() / mostTicks + 1) {
        axis.ticks.push_back(
            {static_cast<double>(replay_.periods[place].number), formatCount(replay_.periods[place].number)});
    }
    return axis;
}

ChartPoint ReplayViews::pointAt(std::size_t period, double value) const {
    const std::optional<TimeSpan>& span = replay_.periods[period].span;
    return {static_cast<double>(replay_.periods[period].number), value,
            span ? tr("%1 to %2").arg(shown(minuteText(span->first)), shown(minuteText(span->last)))
                 : QString()};
}

ChartData ReplayViews::byPeriod(const Metric& metric) const {
    const bool withStale = replay_.plan.refit > 1 && &metric != &ssdMetric();
    ChartData chart{.id = "field/replay/" + metric.key,
                    .title = tr("%1 by period").arg(shown(metric.label)),
                    .subtitle = withStale ? tr("%1; dashed: fitted every %2 periods")
                                                .arg(audienceName(), formatCount(replay_.plan.refit))
                                          : audienceName(),
                    .help = explanationOf(metric),
                    .x = periodAxis(),
                    .y = metricAxis(metric),
                    .clickable = true};
    const auto add = [&](SeriesData series, const Course& course) {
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
        add({.name = shown(run.named.name), .style = run.named.style}, run.fresh);
        if (withStale && run.stale) {
            add({.name = tr("%1, stale").arg(shown(run.named.name)),
                 .kind = SeriesKind::Line,
                 .style = run.named.style,
                 .dashed = true,
                 .unlisted = true},
                *run.stale);
        }
    }
    if (chart.series.empty()) {
        chart.message = &metric == &ssdMetric()
                            ? tr("No user is judged in two periods, so none has an earlier list.")
                            : tr("No period has this figure for %1.").arg(audienceName());
    }
    return chart;
}

ChartData ReplayViews::newcomers() const {
    ChartData chart{
        .id = "field/replay/newcomers",
        .title = tr("How much is new"),
        .help = tr("The share of each period's test rows whose user or item has no earlier row."),
        .x = periodAxis(),
        .y = {.title = tr("Share of the rows"), .style = NumberStyle::Percent, .fromZero = true},
        .series = {
            {.name = tr("New users"), .kind = SeriesKind::Line, .style = neutralStyle},
            {.name = tr("New items"), .kind = SeriesKind::Line, .style = neutralStyle, .dashed = true}}};
    for (std::size_t period = 0; period < replay_.periods.size(); ++period) {
        if (const Period& each = replay_.periods[period]; each.judgedUsers > 0) {
            chart.series[0].points.push_back(pointAt(period, each.ofNewUsers.value().value_or(0)));
            chart.series[1].points.push_back(pointAt(period, each.ofNewItems.value().value_or(0)));
        }
    }
    return chart;
}

Table ReplayViews::table() const {
    using Values = std::vector<std::optional<double>>;
    const auto valuesOf = [&](const Metric& metric,
                              const std::function<const Evaluation&(const ReplayedRun&)>& evaluationOf) {
        Values values;
        std::ranges::transform(replay_.runs, std::back_inserter(values), [&](const ReplayedRun& run) {
            return figureIn(evaluationOf(run).figures, metric);
        });
        return values;
    };
    const Values fresh = valuesOf(metric_, freshOf);
    Table table{tr("Mean %1 for %2").arg(Phrases::metricName(metric_), audienceName()),
                replay_.runs.size(),
                {runColumn(replay_.runs)}};
    const auto add = [&](const QString& title, const Metric& metric, const Values& values,
                         const QString& help) {
        Column& column = table.columns.emplace_back(
            figureColumn(metric, [values](std::size_t row) { return values[row]; }));
        column.title = title;
        column.help = help;
        column.width = 108;
    };
    const auto addBeside = [&](const QString& title, const Values& values, const QString& help,
                               const QString& gapTitle) {
        add(title, metric_, values, help);
        const auto gap = [values, fresh](std::size_t row) {
            return values[row] && fresh[row] ? std::optional(*values[row] - *fresh[row]) : std::nullopt;
        };
        table.columns.push_back(
            {.title = gapTitle,
             .kind = ColumnKind::Number,
             .width = 92,
             .text = [gap, &metric = metric_](
                         std::size_t row) { return gap(row) ? Phrases::change(metric, *gap(row)) : "–"; },
             .number = gap,
             .help = tr("The figure before it, less the replay's."),
             .muted = true});
    };
    add(tr("Replay"), metric_, fresh, tr("The plain mean over the periods, with a fit before each."));
    if (replay_.plan.refit > 1) {
        addBeside(
            tr("Stale"),
            valuesOf(metric_, [](const ReplayedRun& run) -> const Evaluation& { return run.planned().mean; }),
            tr("The same, with a fit only every %1 periods.").arg(replay_.plan.refit), tr("Change"));
    }
    addBeside(tr("Random split"), valuesOf(metric_, shuffledOf),
              tr("As many test rows as a period has, drawn from all times."), tr("Flattery"));
    add(tr("SSD"), ssdMetric(), valuesOf(ssdMetric(), freshOf), explanationOf(ssdMetric()));
    return table;
}

QString ReplayViews::legend() const {
    return tr("Each period after the first of %1 is judged after a fit on all earlier rows. %2 of the judged "
              "rows "
              "are from new users, and %3 on new items.")
        .arg(formatCount(replay_.plan.periods), formatPercent(replay_.ofNewUsers.value().value_or(0)),
             formatPercent(replay_.ofNewItems.value().value_or(0)));
}

} // namespace recscope::ui
