#include "engine/analysis/analysis.h"
#include "engine/analysis/compare/segments.h"

namespace recscope {
namespace {

Column segmentColumn(const Breakdown& breakdown, const TableRows<Segment>& segments, std::size_t run) {
    const Metric& metric = *breakdown.metric;
    const auto cells = [&](auto cell) {
        return segments([run, cell](const Segment& each) { return std::invoke(cell, each.figures[run]); });
    };
    Column column =
        keyed("run_" + std::to_string(run + 1), metricColumn(metric, cells(&SegmentFigure::value)));
    column.title = column.help = breakdown.lineup.runs[run].name;
    if (run == breakdown.lineup.baseline) {
        return withInterval(column, metric, cells(&SegmentFigure::interval));
    }
    addDetailInterval(column, cells(&SegmentFigure::interval));
    addDetailNumber(column, "difference", Text::tr("difference"), cells([](const SegmentFigure& cell) {
                        return cell.difference ? std::optional(cell.difference->value) : std::nullopt;
                    }));
    addDetailNumber(column, "p", Text::tr("p"), cells([](const SegmentFigure& cell) {
                        return cell.difference.value_or(Difference()).p;
                    }));
    return withDetail(column, Text::tr("difference"), cells([&metric](const SegmentFigure& cell) {
                          return cell.difference ? formatChange(metric, cell.difference->value) +
                                                       (cell.difference->isClear() ? " *" : "")
                                                 : Text();
                      }));
}

Chart segmentChart(const Breakdown& breakdown, std::size_t run) {
    const Metric& metric = *breakdown.metric;
    const Lineup& lineup = breakdown.lineup;
    const bool isBaseline = run == lineup.baseline;
    const Text name = lineup.runs[run].name;
    Chart chart{.id = "segments/" + breakdown.dimension.key + '/' + metric.key,
                .title = breakdown.dimension.label,
                .subtitle = isBaseline
                                ? name
                                : Text::tr("“%1” less “%2”").with(name, lineup.runs[lineup.baseline].name),
                .help = explanationOf(metric),
                .x = isBaseline ? metricAxis(metric) : changeAxis(metric),
                .series = {{.kind = SeriesKind::Bars, .style = lineup.runs[run].style}},
                .cursor = 0,
                .clickable = true};
    chart.x.fromZero = true;
    Texts labels;
    for (const Segment& segment : breakdown.segments) {
        const SegmentFigure& figure = segment.figures[run];
        const auto place = static_cast<unsigned>(labels.size());
        labels.push_back(segment.label);
        if (isBaseline ? figure.value.has_value() : figure.difference.has_value()) {
            chart.series.front().points.push_back(
                {isBaseline ? *figure.value : figure.difference->value,
                 static_cast<double>(place),
                 {},
                 place,
                 isBaseline ? figure.interval : figure.difference->interval});
        }
    }
    chart.y = categoryAxis({}, labels);
    if (chart.series.front().points.empty()) {
        chart.message = labels.empty()
                            ? Text::tr("No segment has %1 judged users.").with(fewestResampledUsers)
                            : Text::tr("These runs cannot be compared in %1.").with(metricName(metric));
    }
    return chart;
}

Result mainSegments(const AnalysisInput& input, const Job& job) {
    using enum Dimension::Kind;
    const Lineup lineup = input.workingLineup(job.part(0, 2));
    const ComparedRun* choice = input.comparison ? input.comparison->choice() : nullptr;
    const std::size_t drawn =
        challengerIn(lineup, choice != nullptr ? choice->named.run : input.experiment.current);
    Result result;
    for (const Dimension& dimension : dimensionsOf(input.pipeline)) {
        if (dimension.kind == History || dimension.kind == ItemPopularity || dimension.kind == Period) {
            const Result part =
                resultOf(breakDown(input.pipeline, lineup, dimension, *input.metrics.front(), job), drawn,
                         input.pipeline);
            if (part.tables.front().rows > 0) {
                result.tables.push_back(part.tables.front());
                result.charts.push_back(part.charts.front());
            }
        }
    }
    result.charts.resize(std::min<std::size_t>(result.charts.size(), 2));
    return result;
}

} // namespace

Result resultOf(const Breakdown& breakdown, std::size_t run, const Pipeline& pipeline) {
    const std::size_t top = breakdown.lineup.runs.front().run.top;
    const TableRows segments(breakdown.segments);
    Table table{
        Text::tr("%1 by segment: %2").with(labelAt(*breakdown.metric, top), breakdown.dimension.label),
        breakdown.segments.size(),
        {{.key = "segment",
          .title = Text::tr("Segment"),
          .kind = ColumnKind::Link,
          .text = segments(&Segment::label),
          .help = Text::tr("Click a segment to see its users in Explain."),
          .leastWidth = 160},
         keyed("users", countColumn(Text::tr("Users"), 64,
                                    segments([](const Segment& each) { return each.users.size(); }))),
         keyed("test_interactions", countColumn(Text::tr("Test size"), 80, segments(&Segment::testRows)))},
        sentences({pipeline.folds() > 1 ? Text::tr("On the first fold.") : Text(),
                   breakdown.lineup.runs.size() > 1
                       ? Text::tr("Under each figure is its difference from the baseline, with * where that "
                                  "is clear, or the baseline's 95% interval.")
                       : Text::tr("Under each figure is its 95% interval."),
                   breakdown.returningOnly ? Text::tr("Returning users only.") : Text(),
                   breakdown.leftOut > 0 ? Text::tr("Small segments left out: %1.").with(breakdown.leftOut)
                                         : Text()})};
    for (std::size_t each = 0; each < breakdown.lineup.runs.size(); ++each) {
        table.columns.push_back(segmentColumn(breakdown, segments, each));
    }
    return Result{.tables = {table}, .charts = {segmentChart(breakdown, run)}}.from(
        provenanceOf(firstFoldOf(pipeline), top));
}

std::size_t challengerIn(const Lineup& lineup, const Run& current) {
    const auto place = static_cast<std::size_t>(std::ranges::find(lineup.runs, current, &NamedRun::run) -
                                                lineup.runs.begin());
    if (place < lineup.runs.size() && place != lineup.baseline) {
        return place;
    }
    return lineup.baseline == 0 && lineup.runs.size() > 1 ? 1 : 0;
}

Analysis describeSegments() {
    return {.key = "segments",
            .label = Text::tr("Segments"),
            .help = Text::tr("Results by users' history, items' popularity and period."),
            .subcommand = "segments",
            .run = mainSegments};
}

} // namespace recscope
