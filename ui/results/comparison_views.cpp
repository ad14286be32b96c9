#include "ui/results/comparison_views.h"

#include "ui/common/wording.h"
#include "ui/results/metric_parts.h"
#include "ui/results/phrases.h"

namespace recscope::ui {
namespace {

using SharedComparison = std::shared_ptr<const Comparison>;

Lineup wholeLineup(const Comparison& comparison) {
    Lineup lineup{.baseline = comparison.baseline};
    std::ranges::transform(comparison.runs, std::back_inserter(lineup.runs), &ComparedRun::named);
    return lineup;
}

Column bandedColumn(const SharedComparison& comparison, const Metric& metric, const QString& title) {
    const auto evaluation = [comparison](std::size_t row) -> const Evaluation& {
        return comparison->runs[row].outcome.evaluation;
    };
    Column column = figureColumn(
        metric, [evaluation, &metric](std::size_t row) { return evaluation(row).leading(metric); });
    column.title = title;
    column.marked = [comparison, &metric](std::size_t row) { return comparison->isBest(row, metric); };
    const bool overUsers = metric.perUser != nullptr;
    if (!overUsers && comparison->folds == 1) {
        return column;
    }
    addDetailInterval(column,
                      [evaluation, &metric](std::size_t row) { return evaluation(row).band(metric); });
    return withDetail(
        column, overUsers ? ComparisonViews::tr("95% interval") : ComparisonViews::tr("range over the folds"),
        [evaluation, &metric](std::size_t row) {
            const std::optional<Interval> band = evaluation(row).band(metric);
            return band ? Phrases::interval(metric, *band) : QString();
        });
}

Column allUsersColumn(const SharedComparison& comparison, const Metric& metric) {
    Column column = figureColumn(metric, [comparison, &metric](std::size_t row) {
        const auto& figures = comparison->runs[row].outcome.evaluation.figures;
        const auto found = figures.find(metric.key);
        return found != figures.end() ? found->second.all : std::nullopt;
    });
    column.title = ComparisonViews::tr("With new users");
    column.help =
        ComparisonViews::tr("%1 over all judged users, new and returning.").arg(shown(metric.label));
    column.width = 116;
    return column;
}

Column differenceColumn(const SharedComparison& comparison, const Metric& metric) {
    const auto difference = [comparison, &metric](std::size_t row) {
        return comparison->runs[row].difference(metric);
    };
    Column column{
        .title = ComparisonViews::tr("Difference"),
        .kind = ColumnKind::Number,
        .width = 138,
        .text =
            [=, &metric](std::size_t row) {
                return difference(row) != nullptr ? Phrases::change(metric, difference(row)->value) : "–";
            },
        .number =
            [=](std::size_t row) {
                return difference(row) != nullptr ? std::optional(difference(row)->value) : std::nullopt;
            },
        .help = ComparisonViews::tr("The run's figure less the baseline's, on the same users. A point (pt) "
                                    "is one percent of the whole.")};
    addDetailInterval(column, [=](std::size_t row) {
        return difference(row) != nullptr ? difference(row)->interval : std::nullopt;
    });
    return withDetail(column, ComparisonViews::tr("95% interval"), [=, &metric](std::size_t row) {
        const bool has = difference(row) != nullptr && difference(row)->interval;
        return has ? Phrases::changeInterval(metric, *difference(row)->interval) : QString();
    });
}

QString secondsText(double seconds) {
    return formatFixed(seconds, seconds < 1 ? 3 : 2);
}

} // namespace

Table ComparisonViews::figures(const Comparison& comparison) {
    const auto shared = std::make_shared<const Comparison>(comparison);
    Table table{tr("Runs compared"), comparison.runs.size(), {runColumn(wholeLineup(comparison))}};
    for (const Metric* metric : comparison.metrics) {
        table.columns.push_back(bandedColumn(shared, *metric, shown(metric->label)));
    }
    if (const Evaluation* any = comparison.anyEvaluation(); any != nullptr && any->leadsWithReturning) {
        table.columns.insert(table.columns.begin() + 2, allUsersColumn(shared, *comparison.metrics.front()));
    }
    return table;
}

QString ComparisonViews::foldRangeNote(const Metrics& metrics, std::size_t folds) {
    const bool spreads = folds > 1 && std::ranges::any_of(metrics, [](const Metric* metric) {
                             return metric->perUser == nullptr;
                         });
    return spreads ? tr("A metric that is no mean over users has its range over the folds.") : QString();
}

QString ComparisonViews::figuresLegend(const Comparison& comparison) {
    return (tr("On the test rows, with 95% intervals. The best of each column is marked.") + ' ' +
            foldRangeNote(comparison.metrics, comparison.folds))
        .trimmed();
}

Table ComparisonViews::differences(const Comparison& comparison) {
    const auto shared = std::make_shared<const Comparison>(comparison);
    const Metric& metric = *comparison.metrics.front();
    const auto p = [shared, &metric](std::size_t row) {
        const Difference* difference = shared->runs[row].difference(metric);
        return difference != nullptr ? difference->p : std::nullopt;
    };
    const auto settings = [shared](std::size_t row) {
        return shown(
            settingsThatDiffer(shared->runs[row].named.run, shared->runs[shared->baseline].named.run));
    };
    return {
        tr("Differences in %1").arg(Phrases::metricName(metric)),
        comparison.runs.size(),
        {runColumn(wholeLineup(comparison)),
         differenceColumn(shared, metric),
         numberColumn(
             tr("p"), 72, p, Phrases::pValue,
             tr("How often equally good runs would differ this much by chance. Under 0.05 counts as clear.")),
         {.title = tr("Settings that differ"), .text = settings, .muted = true, .leastWidth = 280}}};
}

QString ComparisonViews::differencesLegend(const Comparison& comparison) {
    return comparison.metrics.front()->perUser != nullptr
               ? tr("From the baseline, on the same users. p has Holm's correction.")
               : tr("From the baseline. This metric is no mean over users, so it has no test.");
}

ChartData ComparisonViews::differencesChart(const Comparison& comparison) {
    const Metric& metric = *comparison.metrics.front();
    ChartData chart{.id = "difference/" + metric.key,
                    .title = tr("%1 against the baseline").arg(shown(metric.label)),
                    .subtitle = shown(metric.direction),
                    .help = explanationOf(metric),
                    .x = changeAxis(metric),
                    .cursor = 0,
                    .clickable = true};
    QStringList names;
    for (unsigned place = 0; place < comparison.runs.size(); ++place) {
        const ComparedRun& run = comparison.runs[place];
        if (const Difference* difference = run.difference(metric)) {
            const ChartPoint bar{difference->value, static_cast<double>(names.size()), shown(run.named.name),
                                 place, chartInterval(difference->interval)};
            chart.series.push_back({.kind = SeriesKind::Bars,
                                    .style = run.named.style,
                                    .points = {bar},

                                    .alone = true});
            names << bar.label;
        }
    }
    chart.y = categoryAxis({}, names);
    if (names.isEmpty()) {
        chart.message = comparison.runs.size() > 1 ? tr("No two runs have this figure.")
                                                   : tr("Pin a second run to see differences.");
    }
    return chart;
}

Table ComparisonViews::byTime(const Comparison& random, const Comparison& byTime) {
    const Metric& metric = *byTime.metrics.front();
    Comparison working = random;
    std::erase_if(working.runs, [](const ComparedRun& run) { return !run.outcome.failure.empty(); });
    return {tr("%1 at random and by time").arg(shown(metric.label)),
            byTime.runs.size(),
            {runColumn(wholeLineup(byTime)),
             bandedColumn(std::make_shared<const Comparison>(working), metric, tr("At random")),
             bandedColumn(std::make_shared<const Comparison>(byTime), metric, tr("By time"))}};
}

Table ComparisonViews::costs(const Lineup& lineup, const std::vector<Cost>& costs) {
    return {tr("Time and memory"),
            costs.size(),
            {runColumn(lineup),
             numberColumn(
                 tr("Fit (s)"), 150, [costs](std::size_t row) { return costs[row].fitSeconds; }, secondsText),
             numberColumn(
                 tr("Rank (s)"), 150, [costs](std::size_t row) { return costs[row].rankSeconds; },
                 secondsText, tr("The lists of all judged users, re-ranking included.")),
             numberColumn(
                 tr("Model (MB)"), 150,
                 [costs](std::size_t row) { return static_cast<double>(costs[row].modelBytes) / 1e6; },
                 [](double size) { return formatFixed(size, 2); },
                 tr("What the fitted model holds, without the training rows."))}};
}

QString ComparisonViews::costsLegend() {
    return tr("Measured once on this machine, on the first fold, with nothing remembered from other runs.");
}

} // namespace recscope::ui
