#include "engine/analysis/search/search_result.h"

#include "engine/analysis/compare/overview.h"

namespace recscope {
namespace {

Goal goalOf(const Experiment& experiment) {
    return experiment.search ? experiment.search->goal : Goal();
}

/// The trials, and the run set beside them.
Batch searchBatch(const Experiment& experiment, const Metrics& metrics) {
    Batch batch{.metrics = joinedMetrics(goalOf(experiment).metrics(), metrics)};
    batch.addAll(experiment.trials);
    for (const NamedRun& named : experiment.runSet().runs) {
        batch.add(named.run);
    }
    return batch;
}

Text goalValues(const Goal& goal, const Evaluation& evaluation) {
    Texts parts;
    for (const Metric* metric : goal.metrics()) {
        parts.push_back(metricName(*metric) + " " + formatPrecisely(*metric, evaluation.value(*metric)));
    }
    return Text::joined(parts, ", ");
}

Text goalText(const Goal& goal) {
    const Text aim = (goal.seeksLowest ? Text::tr("the lowest %1") : Text::tr("the highest %1"))
                         .with(metricName(*goal.metric));
    return goal.constraints.empty() ? aim : Text::tr("%1 with %2").with(aim, boundsText(goal.constraints));
}

Text searchConclusion(const Experiment& experiment, const SearchFindings& findings, std::size_t folds) {
    const Goal& aim = experiment.search->goal;
    if (!findings.pick) {
        const Outcome* first =
            experiment.trials.empty() ? nullptr : findings.outcomes.find(experiment.trials.front());
        return sentences({Text::tr("No trial has results."), first != nullptr ? first->failure : Text()});
    }
    const Run& run = experiment.trials[findings.pick->trial];
    const Text count = counted(experiment.trials.size(), Text::tr("%1 trial"), Text::tr("%1 trials"));
    const Text inValidation = goalValues(aim, findings.outcomes.find(run)->evaluation);
    if (!findings.pick->meetsConstraints) {
        return Text::tr("After %1, no settings meet the constraints. The closest trial is “%2”. On the "
                        "validation set it has %3.")
            .with(count, runName(run), inValidation);
    }
    Texts parts{Text::tr("The best of %1 is “%2”. On the validation set it has %3.")
                    .with(count, runName(run), inValidation)};
    if (findings.onTest && findings.onTest->failure.empty()) {
        const Evaluation& onTest = findings.onTest->evaluation;
        parts.insert(parts.end(),
                     {(folds > 1 ? Text::tr("On the first fold's test set it has %1.")
                                 : Text::tr("On the test set it has %1."))
                          .with(goalValues(aim, onTest)),
                      sentences(violatedConstraints(aim, onTest)), sentences(onTest.warnings())});
    } else if (findings.onTest) {
        parts.push_back(findings.onTest->failure);
    }
    if (findings.underOtherSplit) {
        parts.push_back(Text::tr("The split or the data has changed since the search, so the search may have "
                                 "used part of the current test set. Run it again."));
    }
    return sentences(parts);
}

Series frontOf(const std::vector<Series>& series, const Metric& x, const Metric& y) {
    std::vector<ChartPoint> points;
    std::vector<std::pair<double, double>> gains;
    for (const Series& each : series) {
        for (const ChartPoint& point : each.points) {
            points.push_back(point);
            gains.emplace_back(x.gain(point.x), y.gain(point.y));
        }
    }
    Series front{.name = Text::tr("Pareto front"), .kind = SeriesKind::Line, .style = neutralStyle};
    for (const std::size_t place : paretoFront(gains)) {
        front.points.push_back(points[place]);
    }
    return front;
}

void addBounds(Chart& chart, const Goal& goal, const Metric& x, const Metric& y) {
    for (const Constraint& constraint : goal.constraints) {
        if (constraint.metric == &x) {
            chart.cursor = constraint.bound;
        } else if (constraint.metric == &y) {
            chart.series.push_back({.name = Text::tr("Constraint"),
                                    .kind = SeriesKind::Level,
                                    .style = neutralStyle,
                                    .points = {{0, constraint.bound}}});
        }
    }
}

Chart tradeOffChart(const Experiment& experiment, const SearchFindings& findings, const Metric& x,
                    const Metric& y) {
    Chart chart{.id = "tradeoff/" + x.key + '/' + y.key,
                .title = Text::tr("Trade-off"),
                .subtitle = experiment.trials.empty()
                                ? Text::tr("on the test set")
                                : Text::tr("on the validation set, which is smaller than the test set"),
                .help = Text::tr("A run is on the Pareto front if no other run beats it on both metrics. "
                                 "Click a run to load its settings."),
                .x = metricAxis(x),
                .y = metricAxis(y),
                .clickable = true};
    unsigned target = 0;
    const auto add = [&](Series& series, const Run& run, const Text& label) {
        const std::optional<double> across = findings.outcomes.value(run, x);
        const std::optional<double> up = findings.outcomes.value(run, y);
        if (across && up) {
            series.points.push_back({*across, *up, label, target});
        }
        ++target;
    };
    for (const NamedRun& named : experiment.runSet().runs) {
        chart.series.push_back(
            {.name = named.name, .kind = SeriesKind::Dots, .style = named.style, .bold = true});
        add(chart.series.back(), named.run, named.name);
    }
    Series trials{.name = Text::tr("Trials"), .kind = SeriesKind::Dots, .style = neutralStyle};
    for (const Run& run : experiment.trials) {
        add(trials, run, runName(run));
    }
    if (findings.pick) {
        trials.ringAt = findings.outcomes.value(experiment.trials[findings.pick->trial], x);
    }
    chart.series.push_back(std::move(trials));
    std::erase_if(chart.series, [](const Series& series) { return series.points.empty(); });
    if (chart.series.empty()) {
        chart.message = Text::tr("No run has both metrics.");
        return chart;
    }
    chart.series.push_back(frontOf(chart.series, x, y));
    if (experiment.search && !experiment.trials.empty()) {
        addBounds(chart, experiment.search->goal, x, y);
    }
    return chart;
}

Table trialsTable(const Experiment& experiment, const Outcomes& outcomes,
                  const std::vector<std::size_t>& places) {
    struct TrialRow {
        std::size_t number = 0;
        Text name;
        Outcome outcome;
    };
    std::vector<TrialRow> tried;
    for (const std::size_t place : places) {
        const Outcome* outcome = outcomes.find(experiment.trials[place]);
        tried.push_back(
            {place + 1, runName(experiment.trials[place]), outcome != nullptr ? *outcome : Outcome()});
    }
    const TableRows rows(tried);
    const Goal goal = goalOf(experiment);
    Table table{Text::tr("Trials"),
                places.size(),
                {keyed("trial", countColumn(Text::tr("Trial"), 50, rows(&TrialRow::number))),
                 {.key = "settings",
                  .title = Text::tr("Settings"),
                  .kind = ColumnKind::Link,
                  .text = rows(&TrialRow::name),
                  .detail = rows([](const TrialRow& each) { return each.outcome.failure; }),
                  .help = Text::tr("Click a trial to load its settings.")}},
                Text::tr("Objective: %1. The best trial is first.").with(goalText(goal))};
    for (const Metric* metric : goal.metrics()) {
        table.columns.push_back(metricColumn(*metric, rows([metric](const TrialRow& each) {
            return each.outcome.evaluation.value(*metric);
        })));
        table.columns.back().title = labelAt(*metric, experiment.current.top);
    }
    if (!goal.constraints.empty()) {
        table.columns.push_back({.key = "meets_requirements",
                                 .title = Text::tr("Constraints"),
                                 .kind = ColumnKind::Badge,
                                 .width = 106,
                                 .text = rows([goal](const TrialRow& each) {
                                     return goal.isMetBy(each.outcome.evaluation) ? Text::tr("met") : Text();
                                 })});
    }
    return table;
}

Result bestTrials(const AnalysisInput& input, const Job& job) {
    constexpr std::size_t maxListed = 8;
    const Experiment& experiment = input.experiment;
    const auto [x, y] = tradeOffOf(experiment.search->goal);
    SearchFindings findings = searchFindingsOf(input.pipeline, experiment, {x, y}, true, job);
    findings.outcomes.withholdFileDetails();
    std::vector<std::size_t> places =
        rankedTrials(experiment.search->goal, experiment.trials, findings.outcomes);
    places.resize(std::min(places.size(), maxListed));
    Result result = resultOf(findings, experiment, input.pipeline, places, *x, *y);
    result.tables.front().legend = Text::tr("The best trials, on the validation set.");
    return result;
}

} // namespace

std::pair<const Metric*, const Metric*> tradeOffOf(const Goal& goal) {
    const Metrics metrics = joinedMetrics(goal.metrics(), findMetrics({"coverage", "precision"}));
    return {metrics[1], metrics[0]};
}

SearchFindings searchFindingsOf(const Pipeline& pipeline, const Experiment& experiment,
                                const Metrics& metrics, bool finished, const Job& job) {
    const Goal goal = goalOf(experiment);
    const Batch batch = searchBatch(experiment, metrics);
    SearchFindings findings{
        outcomesOf(experiment.trials.empty() ? pipeline : validationOf(pipeline, job), batch, job)};
    findings.underOtherSplit = experiment.searchedUnderOtherSplit(pipeline.protocol());
    findings.pick = bestTrial(goal, experiment.trials, findings.outcomes);
    if (finished && findings.pick && findings.pick->meetsConstraints) {
        findings.onTest = testWinner(pipeline, experiment.trials[findings.pick->trial], goal.metrics(), job);
    }
    return findings;
}

Result resultOf(const SearchFindings& findings, const Experiment& experiment, const Pipeline& pipeline,
                const std::vector<std::size_t>& places, const Metric& x, const Metric& y) {
    const bool searched = !experiment.trials.empty();
    return Result{.title = Text::tr("Search for %1").with(goalText(goalOf(experiment))),
                  .conclusion = searched ? searchConclusion(experiment, findings, pipeline.folds()) : Text(),
                  .tables = {trialsTable(experiment, findings.outcomes, places)},
                  .charts = {tradeOffChart(experiment, findings, x, y)}}
        .from(provenanceOf(pipeline, experiment.current.top,
                           searched ? EvaluationSet::Validation : EvaluationSet::Test));
}

Analysis describeSearch() {
    return {
        .key = "search",
        .label = Text::tr("Search"),
        .help = Text::tr("The best run and the trials of the last search."),
        .appliesTo =
            [](const Experiment& experiment) { return experiment.search && !experiment.trials.empty(); },
        .needs =
            [](const AnalysisInput& input, const Job& job) {
                const auto [x, y] = tradeOffOf(input.experiment.search->goal);
                return NeededRuns{validationOf(input.pipeline, job), searchBatch(input.experiment, {x, y})};
            },
        .run = bestTrials};
}

} // namespace recscope
