#include "engine/analysis/analysis.h"
#include "engine/analysis/compare/segments.h"

namespace recscope {
namespace {

Column segmentColumn(const Breakdown& breakdown, const TableRows<Segment>& segments, std::size_t run) {
    const Metric& metric = *breakdown.metric;
    const auto cells = [&](auto cell) {
        return segments([run, cell](const Segment& each) { return std::invoke(cell, each.values[run]); });
    };
    Column column =
        keyed("run_" + std::to_string(run + 1), metricColumn(metric, cells(&SegmentValue::value)));
    column.title = column.help = breakdown.runSet.runs[run].name;
    if (run == breakdown.runSet.baseline) {
        return withInterval(column, metric, cells(&SegmentValue::interval));
    }
    addDetailInterval(column, cells(&SegmentValue::interval));
    addDetailNumber(column, "difference", Text::tr("difference"), cells([](const SegmentValue& cell) {
                        return cell.difference ? std::optional(cell.difference->value) : std::nullopt;
                    }));
    addDetailNumber(column, "p", Text::tr("p"),
                    cells([](const SegmentValue& cell) { return cell.difference.value_or(Difference()).p; }));
    return withDetail(column, Text::tr("difference"), cells([&metric](const SegmentValue& cell) {
                          return cell.difference ? formatChange(metric, cell.difference->value) +
                                                       (cell.difference->isSignificant() ? " *" : "")
                                                 : Text();
                      }));
}

Chart segmentChart(const Breakdown& breakdown, std::size_t run) {
    const Metric& metric = *breakdown.metric;
    const RunSet& runSet = breakdown.runSet;
    const bool isBaseline = run == runSet.baseline;
    const Text name = runSet.runs[run].name;
    Chart chart{.id = "segments/" + breakdown.dimension.key + '/' + metric.key,
                .title = breakdown.dimension.label,
                .subtitle = isBaseline
                                ? name
                                : Text::tr("“%1” minus “%2”").with(name, runSet.runs[runSet.baseline].name),
                .help = explanationOf(metric),
                .x = isBaseline ? metricAxis(metric) : changeAxis(metric),
                .series = {{.kind = SeriesKind::Bars, .style = runSet.runs[run].style}},
                .cursor = 0,
                .clickable = true};
    chart.x.fromZero = true;
    Texts labels;
    for (const Segment& segment : breakdown.segments) {
        const SegmentValue& metricValue = segment.values[run];
        const auto place = static_cast<unsigned>(labels.size());
        labels.push_back(segment.label);
        if (isBaseline ? metricValue.value.has_value() : metricValue.difference.has_value()) {
            chart.series.front().points.push_back(
                {isBaseline ? *metricValue.value : metricValue.difference->value,
                 static_cast<double>(place),
                 {},
                 place,
                 isBaseline ? metricValue.interval : metricValue.difference->interval});
        }
    }
    chart.y = categoryAxis({}, labels);
    if (chart.series.front().points.empty()) {
        chart.message = labels.empty()
                            ? Text::tr("No segment has at least %1 test users.").with(minBootstrapUsers)
                            : Text::tr("These runs cannot be compared on %1.").with(metricName(metric));
    }
    return chart;
}

Result mainSegments(const AnalysisInput& input, const Job& job) {
    using enum Dimension::Kind;
    const RunSet runSet = input.workingRunSet(job.part(0, 2));
    const ComparedRun* choice = input.comparison ? input.comparison->choice() : nullptr;
    const std::size_t drawn =
        challengerIn(runSet, choice != nullptr ? choice->named.run : input.experiment.current);
    Result result;
    if (input.metrics.front()->perUser == nullptr) {
        result.warnings = {Text::tr("%1 is not a per-user average, so it cannot be divided into segments.")
                               .with(input.metrics.front()->label)};
    }
    for (const Dimension& dimension : dimensionsOf(input.pipeline)) {
        if (dimension.kind == History || dimension.kind == ItemPopularity || dimension.kind == Period) {
            const Breakdown breakdown =
                breakDown(input.pipeline, runSet, dimension, *input.metrics.front(), job);
            const Result part = resultOf(breakdown, drawn, input.pipeline);
            if (part.tables.front().rows > 0) {
                Table& table = result.tables.emplace_back(part.tables.front());
                for (const auto& [key, text] :
                     {std::pair("dimension", dimension.key), {"metric", breakdown.metric->key}}) {
                    table.columns.push_back(
                        {.key = key, .text = [cell = text](std::size_t) { return cell; }, .hidden = true});
                }
                result.charts.push_back(part.charts.front());
            }
        }
    }
    result.charts.resize(std::min<std::size_t>(result.charts.size(), 2));
    return result;
}

} // namespace

Result resultOf(const Breakdown& breakdown, std::size_t run, const Pipeline& pipeline) {
    const std::size_t top = breakdown.runSet.runs.front().run.top;
    const TableRows segments(breakdown.segments);
    Table table{
        Text::tr("%1 by segment: %2").with(labelAt(*breakdown.metric, top), breakdown.dimension.label),
        breakdown.segments.size(),
        {{.key = "segment",
          .title = Text::tr("Segment"),
          .kind = ColumnKind::Link,
          .text = segments(&Segment::label),
          .help = Text::tr("Click a segment to see its users on the Explain page."),
          .minWidth = 160},
         keyed("users", countColumn(Text::tr("Users"), 64,
                                    segments([](const Segment& each) { return each.users.size(); }))),
         keyed("test_interactions", countColumn(Text::tr("Test size"), 80, segments(&Segment::testRows)))},
        sentences({pipeline.folds() > 1 ? Text::tr("On the first fold.") : Text(),
                   breakdown.runSet.runs.size() > 1
                       ? Text::tr("Each value is followed by its difference from the baseline (* if "
                                  "significant). The baseline is followed by its 95% confidence interval.")
                       : Text::tr("Each value is followed by its 95% confidence interval."),
                   breakdown.returningOnly ? Text::tr("Returning users only.") : Text(),
                   breakdown.leftOut > 0 ? Text::tr("Small segments left out: %1.").with(breakdown.leftOut)
                                         : Text()})};
    for (std::size_t each = 0; each < breakdown.runSet.runs.size(); ++each) {
        table.columns.push_back(segmentColumn(breakdown, segments, each));
    }
    return Result{.tables = {table}, .charts = {segmentChart(breakdown, run)}}.from(
        provenanceOf(firstFoldOf(pipeline), top));
}

std::size_t challengerIn(const RunSet& runSet, const Run& current) {
    const auto place = static_cast<std::size_t>(std::ranges::find(runSet.runs, current, &NamedRun::run) -
                                                runSet.runs.begin());
    if (place < runSet.runs.size() && place != runSet.baseline) {
        return place;
    }
    return runSet.baseline == 0 && runSet.runs.size() > 1 ? 1 : 0;
}

Analysis describeSegments() {
    return {.key = "segments",
            .label = Text::tr("Segments"),
            .help = Text::tr("Results by profile size, item popularity and test period."),
            .subcommand = "segments",
            .run = mainSegments};
}

} // namespace recscope
