#include "engine/analysis/compare/overview.h"

namespace recscope {
namespace {

Table comparedRuns(Text title, const Comparison& comparison, Text legend) {
    RunSet runSet = runSetOf(comparison.runs);
    runSet.baseline = comparison.baseline;
    return tableOfRuns(std::move(title), runSet, std::move(legend));
}

Column bandedColumn(const Comparison& comparison, const Metric& metric, std::string key, const Text& title) {
    const TableRows runs(comparison.runs);
    Column column = keyed(std::move(key), metricColumn(metric, runs([&metric](const ComparedRun& run) {
                                                           return run.outcome.evaluation.value(metric);
                                                       })));
    column.title = title;
    column.marked = [comparison, &metric](std::size_t row) { return comparison.isBest(row, metric); };
    const auto band = runs([&metric](const ComparedRun& run) { return run.outcome.evaluation.band(metric); });
    if (metric.perUser != nullptr) {
        return withInterval(column, metric, band);
    }
    return comparison.folds == 1
               ? column
               : withInterval(column, band, std::bind_front(formatInterval, std::cref(metric)),
                              Text::tr("range across folds"));
}

Table metricsTable(const Comparison& comparison) {
    Table table = comparedRuns(Text::tr("Runs compared"), comparison,
                               sentences({Text::tr("On the test set, with 95% confidence intervals. The best "
                                                   "value in each column is highlighted."),
                                          foldRangeNote(comparison.metrics, comparison.folds)}));
    for (const Metric* metric : comparison.metrics) {
        table.columns.push_back(
            bandedColumn(comparison, *metric, metric->key, labelAt(*metric, table.runs.front().run.top)));
    }
    if (const Evaluation* any = comparison.anyEvaluation(); any != nullptr && any->returningOnly) {
        const Metric& metric = *comparison.metrics.front();
        const auto all = [&metric](const ComparedRun& run) {
            return run.outcome.evaluation.metricValue(metric).all;
        };
        Column column = keyed("with_new_users", metricColumn(metric, TableRows(comparison.runs)(all)));
        column.title = Text::tr("With new users");
        column.help = Text::tr("%1 over all test users, both new and returning.").with(metric.label);
        table.columns.insert(table.columns.begin() + 2, column);
    }
    return table;
}

Table differencesTable(const Comparison& comparison) {
    const Metric& metric = *comparison.metrics.front();
    const TableRows runs(comparison.runs);
    const auto difference = [&](auto Difference::*part) {
        return runs([&metric, part](const ComparedRun& run) {
            return run.difference(metric) != nullptr ? std::optional(run.difference(metric)->*part)
                                                     : std::nullopt;
        });
    };
    const auto settings = [baseline = comparison.runs[comparison.baseline].named.run](
                              const ComparedRun& run) { return settingsThatDiffer(run.named.run, baseline); };
    Table table = comparedRuns(
        Text::tr("Differences in %1").with(metricName(metric)), comparison,
        metric.perUser != nullptr
            ? Text::tr("Differences from the baseline, on the same users. The p-values are Holm-corrected.")
            : Text::tr("Differences from the baseline. This metric is not a per-user average, so it has no "
                       "significance test."));
    Column change = changeColumn(
        "difference", Text::tr("Difference"), metric, difference(&Difference::value),
        Text::tr("The run's value minus the baseline's, on the same users. “pt” means percentage points."));
    change.width = 138;
    table.columns.insert(
        table.columns.end(),
        {withInterval(change, difference(&Difference::interval),
                      std::bind_front(formatChangeInterval, std::cref(metric))),
         keyed("p", numberColumn(Text::tr("p"), 72, difference(&Difference::p), formatPValue,
                                 Text::tr("The probability of a difference at least this large if the runs "
                                          "were equally good. Below 0.05 counts as significant."))),
         {.key = "settings",
          .title = Text::tr("Settings that differ"),
          .text = runs(settings),
          .muted = true,
          .minWidth = 280}});
    return table;
}

Chart differencesChart(const Comparison& comparison) {
    const Metric& metric = *comparison.metrics.front();
    Chart chart{.id = "difference/" + metric.key,
                .title = Text::tr("%1 against the baseline").with(metric.label),
                .subtitle = metric.direction,
                .help = explanationOf(metric),
                .x = changeAxis(metric),
                .cursor = 0,
                .clickable = true};
    Texts names;
    for (const ComparedRun& run : comparison.runs) {
        if (const Difference* difference = run.difference(metric)) {
            const ChartPoint bar{difference->value,
                                 static_cast<double>(names.size()),
                                 run.named.name,
                                 {},
                                 difference->interval};
            chart.series.push_back({.kind = SeriesKind::Bars,
                                    .style = run.named.style,
                                    .points = {bar},

                                    .alone = true});
            names.push_back(bar.label);
        }
    }
    chart.y = categoryAxis({}, names);
    if (names.empty()) {
        chart.message = comparison.runs.size() > 1
                            ? Text::tr("Fewer than two runs have a value for this metric.")
                            : Text::tr("Pin a second run to see differences.");
    }
    return chart;
}

/// None unless the split is random, and the data has timestamps.
NeededRuns runsByTime(const AnalysisInput& input, const Job& /*job*/) {
    const SplitMethod& split = *input.pipeline.protocol().split.method;
    if (!input.pipeline.dataset().hasTimes || !split.seeded || split.about.need == DataRequirement::Times ||
        split.cold != ColdSide::Neither) {
        return {input.pipeline};
    }
    return {input.pipeline.withSplit(parseSplit("temporal"), FoldUse::SideCheck),
            comparisonBatch(input.pipeline, input.runSet, input.metrics), true};
}

Result compareByTime(const AnalysisInput& input, const Job& job) {
    const NeededRuns needed = runsByTime(input, job);
    if (needed.batch.runs.empty()) {
        return {};
    }
    const Comparison byTime = compare(needed.pipeline, input.runSet, input.metrics, job);
    if (byTime.anyEvaluation() == nullptr) {
        return {.note =
                    Text::tr("There are no temporal results: %1").with(byTime.runs.front().outcome.failure)};
    }
    const Metric& metric = *byTime.metrics.front();
    Comparison random = *input.comparison;
    std::erase_if(random.runs, [](const ComparedRun& run) { return !run.outcome.failure.empty(); });
    Table table = comparedRuns(
        Text::tr("%1 with random and temporal splits").with(labelAt(metric, input.top())), byTime,
        Text::tr("A random split lets a model learn from the future. The temporal split uses the latest 20% "
                 "of the interactions as the test set."));
    table.columns.insert(table.columns.end(),
                         {bandedColumn(random, metric, "random", Text::tr("Random")),
                          bandedColumn(byTime, metric, "temporal", Text::tr("Temporal"))});
    return {
        .title = Text::tr("Temporal results"),
        .conclusion =
            sentences({conclusionOf(byTime), byTime.anyEvaluation()->newUsersNote(true).value_or(Text())}),
        .tables = {table},
        .summary =
            Text::tr("With a temporal split, which is closer to production: %1").with(conclusionOf(byTime))};
}

} // namespace

Text foldRangeNote(const Metrics& metrics, std::size_t folds) {
    const bool spreads = folds > 1 && std::ranges::any_of(metrics, [](const Metric* metric) {
                             return metric->perUser == nullptr;
                         });
    return spreads ? Text::tr("Coverage, entropy, Gini and Hamming distance show their minimum and maximum "
                              "across folds.")
                   : Text();
}

Result resultOf(const Comparison& comparison) {
    return {.conclusion = conclusionOf(comparison),
            .warnings = cautionsOf(comparison),
            .tables = {metricsTable(comparison), differencesTable(comparison)},
            .charts = {differencesChart(comparison)}};
}

Analysis describeComparison() {
    return {.key = "comparison",
            .label = Text::tr("Comparison"),
            .help = Text::tr("Each run's results, confidence intervals and differences from the baseline."),
            .run = [](const AnalysisInput& input, const Job&) {
                Result result = resultOf(*input.comparison).from(provenanceOf(input.pipeline, input.top()));
                result.tables.resize(std::min(result.tables.size(), input.comparison->runs.size()));
                // The report opens with the conclusion and the warnings.
                return Result{.tables = result.tables, .charts = result.charts};
            }};
}

Analysis describeByTime() {
    return {.key = "by_time",
            .label = Text::tr("Temporal results"),
            .help = Text::tr(
                "The same runs under a temporal split, if the data has timestamps and the split is random."),
            .needs = runsByTime,
            .run = compareByTime};
}

} // namespace recscope
