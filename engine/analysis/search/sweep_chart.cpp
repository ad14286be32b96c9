#include "engine/analysis/search/sweep_chart.h"

#include "engine/analysis/compare/overview.h"

#include <algorithm>

namespace recscope {
namespace {

Axis parameterAxis(const Parameter& parameter, std::vector<double> values,
                   std::span<const NamedCurve> curves) {
    Axis axis{.title = parameter.label};
    if (parameter.special) {
        axis.moved = {parameter.special->value, placeOnAxis(parameter, parameter.special->value)};
    }
    if (parameter.type == ParameterType::Flag || parameter.type == ParameterType::Choice) {
        axis.kind = AxisKind::Categories;
    } else if (parameter.scale == Scale::Logarithmic) {
        axis.kind = AxisKind::Logarithmic;
    }
    values = values.empty() ? curveValues(parameter) : values;
    std::ranges::sort(values, {}, [&](double value) { return placeOnAxis(parameter, value); });
    values.erase(std::unique(values.begin(), values.end()), values.end());
    // A value typed beyond the grid gets a tick of its own.
    for (const NamedCurve& each : curves) {
        const std::vector<double>& own = each.curve.values;
        if (!own.empty() && placeOnAxis(parameter, own.back()) > placeOnAxis(parameter, values.back())) {
            values.push_back(own.back());
        }
    }
    for (const double value : values) {
        axis.ticks.push_back({value, formatValue(parameter, value)});
    }
    return axis;
}

bool isAwaited(const Outcome* outcome, const Metric& metric) {
    return outcome == nullptr || (outcome->estimated && metric.perUser == nullptr);
}

/// Whether an earlier curve has the same runs along the axis.
bool repeatsEarlierCurve(const SweepState& state, unsigned place) {
    const Curve& curve = state.curves[place].curve;
    return std::ranges::any_of(state.curves.first(place), [&](const NamedCurve& other) {
        return !other.curve.values.empty() && withValue(other.curve.run, state.experiment.sweep.first.key,
                                                        curve.values.front()) == curve.points.front();
    });
}

NeededRuns curveRuns(const AnalysisInput& input, const Job& job) {
    Batch batch{.metrics = input.experiment.sweep.charts, .resampled = input.experiment.sweep.charts};
    addCurves(batch, reportedCurves(input.experiment));
    return {input.tuningSet == EvaluationSet::Test ? input.pipeline : validationOf(input.pipeline, job),
            batch};
}

Result curvesResult(const AnalysisInput& input, const Job& job) {
    const Sweep& sweep = input.experiment.sweep;
    const NeededRuns needed = curveRuns(input, job);
    const Outcomes outcomes = reportableOutcomes(needed, job);
    const std::vector<NamedCurve> curves = reportedCurves(input.experiment);
    Texts legend{input.tuningSet == EvaluationSet::Test
                     ? Text::tr("On the test set.")
                     : Text::tr("On a validation set taken from the training set.")};
    if (!sweep.second.key.empty()) {
        legend.push_back(
            Text::tr("The other settings are those of “%1”.").with(runName(input.experiment.current)));
    }
    if (!sweep.heatMap) {
        legend.insert(
            legend.end(),
            {Text::tr("Bands are 95% confidence intervals, and a ring marks each run's own setting."),
             foldRangeNote(sweep.charts, needed.pipeline.folds())});
    }
    Result result{.title = Text::tr("Curves"),
                  .note = sentences(legend),
                  .runs = measuredRuns(needed.batch, outcomes, input.tuningSet),
                  .metrics = sweep.charts};
    for (const Metric* metric : sweep.charts) {
        result.charts.push_back(
            SweepChart(*metric, {input.experiment, input.pipeline, input.tuningSet, curves, outcomes}).chart);
        result.charts.back().cursor.reset();
    }
    return result;
}

} // namespace

SweepChart::SweepChart(const Metric& metric, const SweepState& state) {
    const Experiment& experiment = state.experiment;
    const Sweep& sweep = experiment.sweep;
    const bool alongTop = sweep.first.key == topParameter().key || sweep.second.key == topParameter().key;
    const std::size_t top = experiment.current.top;
    chart = {.id = (sweep.heatMap ? "heat/" + sweep.second.key + '/' : "curve/") + sweep.first.key + '/' +
                   metric.key,
             .title = alongTop ? metric.title.with("N") : metric.title.with(top),
             .subtitle = metric.direction,
             .help = explanationOf(metric),
             .provenance =
                 provenanceOf(state.pipeline, alongTop ? std::nullopt : std::optional(top), state.rows),
             .x = parameterAxis(*findParameter(experiment.current, sweep.first.key), sweep.first.values,
                                state.curves),
             .y = metricAxis(metric),
             .cursor = valueOf(experiment.current, sweep.first.key),
             .message = state.pipeline.unmetRequirement(metric),
             .clickable = true};
    if (sweep.heatMap) {
        addCells(metric, state);
    } else {
        for (unsigned place = 0; place < state.curves.size(); ++place) {
            addCurve(metric, state, place);
        }
        addPublished(metric, state);
    }
    if (hasEstimates_) {
        chart.subtitle = sweep.heatMap ? Text::tr("with estimates from a sample of users")
                                       : Text::tr("dashed curves: estimates from a sample");
    }
    if (const Outcome* current = state.outcomes.find(experiment.current);
        current != nullptr && current->evaluation.returningOnly) {
        chart.subtitle = Text::tr("returning users; %1").with(chart.subtitle);
    }
    if (chart.series.empty() && chart.message.empty()) {
        explainBlank(metric, state);
    }
}

void SweepChart::addCurve(const Metric& metric, const SweepState& state, unsigned place) {
    const NamedCurve& named = state.curves[place];
    const Curve& curve = named.curve;
    Series series{.name = named.name,
                  .kind = curve.values.empty() ? SeriesKind::Level : SeriesKind::Curve,
                  .style = named.style,
                  .bold = named.style == currentStyle};
    const auto add = [&](const Run& run, double x, bool needed) {
        const Outcome* outcome = state.outcomes.find(run);
        if (isAwaited(outcome, metric) && needed) {
            unfinished.insert(named.style);
        }
        if (const std::optional<double> value = state.outcomes.value(run, metric)) {
            series.points.push_back({x, *value, outcome->estimated ? Text::tr("estimate") : Text(), place,
                                     outcome->evaluation.band(metric)});
            series.dashed |= outcome->estimated;
        }
    };
    if (curve.values.empty()) {
        add(curve.run, 0, true);
        // A level line is dashed in any case.
        series.name = series.dashed ? Text::tr("%1, estimate").with(series.name) : series.name;
    } else {
        const double own = valueOf(curve.run, state.experiment.sweep.first.key);
        const bool isRun = state.experiment.sweep.second.key.empty() || named.style == currentStyle;
        series.ringAt = isRun ? std::optional(own) : std::nullopt;
        // A run that differs from an earlier one only along the axis is a ring on that one's curve.
        const bool ringOnly = repeatsEarlierCurve(state, place);
        for (std::size_t point = 0; point < curve.values.size(); ++point) {
            // The curve stands while only the point under the slider is on its way.
            if (const double x = curve.values[point]; !ringOnly || x == own) {
                add(curve.points[point], x, ringOnly || x != own);
            }
        }
    }
    hasEstimates_ |= series.dashed;
    if (!series.points.empty() || unfinished.contains(named.style)) {
        chart.series.push_back(std::move(series));
    }
}

void SweepChart::addPublished(const Metric& metric, const SweepState& state) {
    for (unsigned place = 0; place < state.curves.size() && state.rows == EvaluationSet::Test; ++place) {
        const NamedCurve& named = state.curves[place];
        Series series{
            .name = Text::tr("%1, published").with(named.name), .style = named.style, .dashed = true};
        for (std::size_t point = 0; point < named.curve.points.size(); ++point) {
            for (const Published& reported : state.experiment.published) {
                if (reported.metric == &metric && reported.value && !reported.over &&
                    reported.run == named.curve.points[point]) {
                    series.points.push_back({named.curve.values[point], *reported.value, {}, place});
                }
            }
        }
        if (series.points.size() > 1 && !repeatsEarlierCurve(state, place)) {
            chart.series.push_back(std::move(series));
        }
    }
}

void SweepChart::addCells(const Metric& metric, const SweepState& state) {
    const Experiment& experiment = state.experiment;
    const Parameter& first = *findParameter(experiment.current, experiment.sweep.first.key);
    const Parameter& second = *findParameter(experiment.current, experiment.sweep.second.key);
    const std::vector<double>& values = state.curves.front().curve.values;
    Texts columns;
    for (const double value : values) {
        columns.push_back(formatValue(first, value));
    }
    Texts rows;
    Series cells{.kind = SeriesKind::HeatMap};
    for (unsigned row = 0; row < state.curves.size(); ++row) {
        const Curve& curve = state.curves[row].curve;
        rows.push_back(formatValue(second, valueOf(curve.run, experiment.sweep.second.key)));
        cells.ringAt = state.curves[row].style == currentStyle ? row : cells.ringAt;
        for (std::size_t column = 0; column < curve.points.size(); ++column) {
            if (const std::optional<double> value = state.outcomes.value(curve.points[column], metric)) {
                cells.points.push_back({.x = static_cast<double>(column),
                                        .y = static_cast<double>(row),
                                        .target = row,
                                        .shade = *value});
                hasEstimates_ = hasEstimates_ || state.outcomes.find(curve.points[column])->estimated;
            } else if (isAwaited(state.outcomes.find(curve.points[column]), metric)) {
                unfinished.insert(currentStyle);
            }
        }
    }
    chart.cursor = static_cast<double>(std::ranges::find(values, *chart.cursor) - values.begin());
    chart.x = categoryAxis(first.label, columns);
    chart.y = categoryAxis(second.label, rows);
    chart.shade = metricAxis(metric);
    if (!cells.points.empty() || !unfinished.empty()) {
        chart.series.push_back(std::move(cells));
    }
}

void SweepChart::explainBlank(const Metric& metric, const SweepState& state) {
    const Run& run = state.experiment.current;
    const Outcome* current = state.outcomes.find(run);
    if (metric.needsPredictions && !run.model.method->has<RatingPredictor>()) {
        chart.message = Text::tr("%1 needs a model that predicts ratings, such as matrix factorisation.")
                            .with(metric.label);
    } else if (current != nullptr && !current->failure.empty()) {
        chart.message = current->failure;
    } else {
        chart.message = Text::tr("%1 is not defined for these lists.").with(metric.label);
    }
}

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
            .help = Text::tr("The charts from the Tune page."),
            .computedFirst = true,
            .appliesTo = [](const Experiment& experiment) { return experiment.sweep.inReport; },
            .needs = curveRuns,
            .run = curvesResult};
}

} // namespace recscope
