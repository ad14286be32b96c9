#include "engine/analysis/compare/overview.h"
#include "engine/analysis/search/sweep_chart.h"

namespace recscope {
namespace {

NeededRuns curveRuns(const AnalysisInput& input, const Job& job) {
    Batch batch{.metrics = input.experiment.sweep.charts, .resampled = input.experiment.sweep.charts};
    addCurves(batch, reportedCurves(input.experiment));
    return {input.curveRows == JudgedRows::Test ? input.pipeline : validationOf(input.pipeline, job), batch};
}

Result curvesResult(const AnalysisInput& input, const Job& job) {
    const Sweep& sweep = input.experiment.sweep;
    const NeededRuns needed = curveRuns(input, job);
    const Outcomes outcomes = reportableOutcomes(needed, job);
    const std::vector<NamedCurve> curves = reportedCurves(input.experiment);
    Texts legend{input.curveRows == JudgedRows::Test
                     ? Text::tr("On the test rows.")
                     : Text::tr("On a validation part of the training rows.")};
    if (!sweep.second.key.empty()) {
        legend.push_back(
            Text::tr("The other settings are those of “%1”.").with(runName(input.experiment.current)));
    }
    if (!sweep.heatMap) {
        legend.insert(legend.end(),
                      {Text::tr("Bands are 95% intervals, and a ring marks a run's own setting."),
                       foldRangeNote(sweep.charts, needed.pipeline.folds())});
    }
    Result result{.title = Text::tr("Curves"),
                  .note = sentences(legend),
                  .runs = measuredRuns(needed.batch, outcomes, input.curveRows),
                  .metrics = sweep.charts};
    for (const Metric* metric : sweep.charts) {
        result.charts.push_back(
            SweepChart(*metric, {input.experiment, input.pipeline, input.curveRows, curves, outcomes}).chart);
        result.charts.back().cursor.reset();
    }
    return result;
}

} // namespace

std::vector<NamedCurve> reportedCurves(const Experiment& experiment) {
    std::vector<NamedCurve> curves = curvesOf(experiment);
    if (experiment.sweep.second.key.empty() && experiment.isPinned(experiment.current)) {
        curves.erase(curves.begin());
    }
    return curves;
}

Analysis describeCurves() {
    return {.key = "curves",
            .label = Text::tr("Curves"),
            .help = Text::tr("The charts of Tune."),
            .computedFirst = true,
            .appliesTo = [](const Experiment& experiment) { return experiment.sweep.inReport; },
            .needs = curveRuns,
            .run = curvesResult};
}

} // namespace recscope
