#include "engine/results/result.h"

namespace recscope {

std::vector<MeasuredRun> measuredRuns(const Batch& batch, const Outcomes& outcomes, EvaluationSet rows) {
    std::vector<MeasuredRun> runs;
    for (const PlannedRun& planned : batch.runs) {
        if (const Evaluation* evaluation = outcomes.evaluationOf(planned.run)) {
            runs.push_back({planned.run, *evaluation, runName(planned.run), rows});
        }
    }
    return runs;
}

Text splitCaption(const Pipeline& pipeline) {
    const Protocol& protocol = pipeline.protocol();
    const SplitMethod& method = *protocol.split.method;
    const Settings& settings = protocol.split.settings;
    const std::optional<TimeSpan> period = pipeline.testPeriod();
    Texts words{method.about.label};
    for (const Parameter& parameter : method.about.parameters) {
        const double value = settings.number(parameter.key);
        if (parameter.key == method.foldsKey || isSpecial(parameter, value) ||
            settings.overruling(parameter) != nullptr) {
            continue;
        }
        if (parameter.type == ParameterType::Number) {
            words.emplace_back(formatExact(100 * value) + '%');
        } else if (!period) {
            words.push_back(formatValue(parameter, value));
        }
    }
    if (const std::size_t folds = foldCount(protocol.split); folds > 1) {
        words.emplace_back("× " + formatCount(folds));
    }
    const Text seed = method.seeded ? Text::tr("seed %1").with(std::to_string(protocol.seed)) : Text();
    return Text::joined({Text::joined(words, " "), period ? spanText(*period) : Text(), seed,
                         protocol.predictsNext(pipeline.dataset()) ? Text::tr("next step") : Text(),
                         captionsOf(protocolFields(), protocol, ", ")},
                        ", ");
}

Text provenanceOf(const Pipeline& pipeline, std::optional<std::size_t> top, EvaluationSet rows) {
    const Protocol& protocol = pipeline.protocol();
    const Text firstFold = pipeline.folds() < foldCount(protocol.split) ? Text::tr("first fold") : Text();
    return Text::joined(
        {pipeline.dataset().name, captionsOf(filterFields(), protocol.filters, " · "), splitCaption(pipeline),
         rows == EvaluationSet::Validation ? Text::tr("validation set") : firstFold,
         protocol.categories.empty() ? Text() : Text::tr("categories from %1").with(protocol.categories),
         top ? Text::tr("top %1").with(*top) : Text()},
        " · ");
}

Axis metricAxis(const Metric& metric) {
    return {.title = metric.label,
            .style = metric.unit == Unit::Share ? NumberStyle::Percent : NumberStyle::Plain};
}

Axis changeAxis(const Metric& metric) {
    Axis axis = metricAxis(metric);
    axis.title = (metric.unit == Unit::Share ? Text::tr("Difference in %1 (percentage points)")
                                             : Text::tr("Difference in %1"))
                     .with(metricName(metric));
    axis.fromZero = true;
    return axis;
}

Column metricColumn(const Metric& metric, const PerRow<std::optional<double>>& value) {
    return {.key = metric.key,
            .title = metric.label,
            .kind = ColumnKind::Number,
            .width = 100,
            .text = [&metric, value](std::size_t row) { return formatPrecisely(metric, value(row)); },
            .number = value,
            .help = explanationOf(metric)};
}

Column changeColumn(std::string key, Text title, const Metric& metric,
                    const PerRow<std::optional<double>>& change, Text help) {
    return {.key = std::move(key),
            .title = std::move(title),
            .kind = ColumnKind::Number,
            .width = 100,
            .text = [&metric, change](std::size_t row) { return formatChange(metric, change(row)); },
            .number = change,
            .help = std::move(help)};
}

Column withInterval(Column column, const Metric& metric, const PerRow<std::optional<Interval>>& interval) {
    return withInterval(std::move(column), interval, std::bind_front(formatInterval, std::cref(metric)));
}

Table tableOfRuns(Text title, const RunSet& runSet, Text legend) {
    const auto name = [runSet](std::size_t row) {
        const Text& own = runSet.runs[row].name;
        return row == runSet.baseline && runSet.runs.size() > 1 ? Text::tr("%1 (baseline)").with(own) : own;
    };
    const Column runs{.key = "run",
                      .title = Text::tr("Run"),
                      .kind = ColumnKind::Link,
                      .text = name,
                      .help = Text::tr("Click a run to load its settings."),
                      .style = TableRows(runSet.runs)(&NamedRun::style),
                      .minWidth = 220};
    return {std::move(title), runSet.runs.size(), {runs}, std::move(legend), runSet.runs};
}

} // namespace recscope
