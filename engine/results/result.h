#pragma once

#include "engine/results/chart.h"
#include "engine/results/table.h"

namespace recscope {

/// Which interactions a run is evaluated on.
enum class EvaluationSet { Validation, Test };

/// A run with its metrics' values.
struct MeasuredRun {
    Run run;
    Evaluation evaluation;
    Text name;
    EvaluationSet rows = EvaluationSet::Test;
};

/// What an analysis found. The window, the report and the command line all show this one value.
struct Result {
    /// A heading for the report. Empty where the tables' own titles say enough.
    Text title;
    Text conclusion;
    /// What a reader must know before believing it.
    Texts warnings;
    /// How to read the charts and tables.
    Text note;
    std::vector<Table> tables;
    std::vector<Chart> charts;
    /// A sentence for the report's first page. Mostly empty.
    Text summary;
    /// What a study's files of results get from it.
    std::vector<MeasuredRun> runs;
    Metrics metrics;

    /// Says where the charts' numbers come from.
    Result from(const Text& provenance) && {
        std::ranges::for_each(charts, [&](Chart& chart) { chart.provenance = provenance; });
        return std::move(*this);
    }
};

/// Those of the batch's runs that have values.
std::vector<MeasuredRun> measuredRuns(const Batch& batch, const Outcomes& outcomes, EvaluationSet rows);

// What results are made of.

/// As in `Hold-out 20%, seed 1`.
Text splitCaption(const Pipeline& pipeline);
/// The data, its filters, the split and any cut-off in one line.
Text provenanceOf(const Pipeline& pipeline, std::optional<std::size_t> top,
                  EvaluationSet rows = EvaluationSet::Test);

Axis metricAxis(const Metric& metric);
/// For differences in the metric.
Axis changeAxis(const Metric& metric);

Column metricColumn(const Metric& metric, const PerRow<std::optional<double>>& value);
Column changeColumn(std::string key, Text title, const Metric& metric,
                    const PerRow<std::optional<double>>& change, Text help);
/// The same column of a metric's values, each with its interval.
Column withInterval(Column column, const Metric& metric, const PerRow<std::optional<Interval>>& interval);

/// A row for each run, which starts with its marker and its name.
Table tableOfRuns(Text title, const RunSet& runSet, Text legend = {});

/// The runs of outcomes that each have a `named` one. None of them is a baseline.
template <typename Each>
RunSet runSetOf(const std::vector<Each>& outcomes) {
    RunSet runSet{.baseline = outcomes.size()};
    std::ranges::transform(outcomes, std::back_inserter(runSet.runs), &Each::named);
    return runSet;
}

/// The quoted names of the outcomes whose `valueOf` equals `best`, so that a tie names no single winner.
template <typename Each, typename ValueOf>
Texts namesWith(const std::vector<Each>& outcomes, std::optional<double> best, ValueOf valueOf) {
    Texts names;
    for (const Each& each : outcomes) {
        if (valueOf(each) == best) {
            names.push_back(Text::tr("“%1”").with(each.named.name));
        }
    }
    return names;
}

/// A sentence for each of the outcomes that has a `failure`.
template <typename Each>
Texts failuresAmong(const std::vector<Each>& outcomes) {
    Texts failures;
    for (const Each& each : outcomes) {
        if (!each.failure.empty()) {
            failures.push_back(Text::tr("“%1” is missing: %2").with(each.named.name, each.failure));
        }
    }
    return failures;
}

} // namespace recscope
