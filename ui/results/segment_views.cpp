#include "ui/results/segment_views.h"

#include "ui/common/wording.h"
#include "ui/results/metric_parts.h"
#include "ui/results/phrases.h"
#include "ui/widgets/columns.h"

namespace recscope::ui {
namespace {

Column segmentRunColumn(const std::shared_ptr<const Breakdown>& breakdown, std::size_t run) {
    const Metric& metric = *breakdown->metric;
    const auto figure = [breakdown, run](std::size_t row) -> const SegmentFigure& {
        return breakdown->segments[row].figures[run];
    };
    Column column = figureColumn(metric, [figure](std::size_t row) { return figure(row).value; });
    column.title = column.help = shown(breakdown->lineup.runs[run].name);
    addDetailInterval(column, [figure](std::size_t row) { return figure(row).interval; });
    if (run == breakdown->lineup.baseline) {
        return withDetail(column, SegmentViews::tr("95% interval"), [figure, &metric](std::size_t row) {
            return figure(row).interval ? Phrases::interval(metric, *figure(row).interval) : QString();
        });
    }
    addDetailNumber(column, SegmentViews::tr("difference"), [figure](std::size_t row) {
        return figure(row).difference ? std::optional(figure(row).difference->value) : std::nullopt;
    });
    addDetailNumber(column, SegmentViews::tr("p"), [figure](std::size_t row) {
        return figure(row).difference ? figure(row).difference->p : std::nullopt;
    });
    return withDetail(column, SegmentViews::tr("difference"), [figure, &metric](std::size_t row) {
        const std::optional<Difference>& difference = figure(row).difference;
        return difference ? Phrases::change(metric, difference->value) + (difference->isClear() ? " *" : "")
                          : QString();
    });
}

} // namespace

Table SegmentViews::table(const Breakdown& breakdown) {
    const auto shared = std::make_shared<const Breakdown>(breakdown);
    Table table{tr("%1 by segment: %2").arg(shown(breakdown.metric->label), shown(breakdown.dimension.label)),
                breakdown.segments.size(),
                {{.title = tr("Segment"),
                  .kind = ColumnKind::Link,
                  .text = [shared](std::size_t row) { return shown(shared->segments[row].label); },
                  .help = tr("Click a segment to see its users in Explain."),
                  .leastWidth = 160},
                 countColumn(tr("Users"), 64,
                             [shared](std::size_t row) { return shared->segments[row].users.size(); }),
                 countColumn(tr("Test rows"), 80,
                             [shared](std::size_t row) { return shared->segments[row].testRows; })}};
    for (std::size_t run = 0; run < breakdown.lineup.runs.size(); ++run) {
        table.columns.push_back(segmentRunColumn(shared, run));
    }
    return table;
}

QString SegmentViews::legend(const Breakdown& breakdown) {
    QStringList sentences{breakdown.lineup.runs.size() > 1
                              ? tr("Under each figure is its difference from the baseline, with * where that "
                                   "is clear, or the baseline's 95% interval.")
                              : tr("Under each figure is its 95% interval.")};
    if (breakdown.returningOnly) {
        sentences << tr("Returning users only.");
    }
    if (breakdown.leftOut > 0) {
        sentences << tr("Small segments left out: %1.").arg(formatCount(breakdown.leftOut));
    }
    return sentences.join(' ');
}

ChartData SegmentViews::chart(const Breakdown& breakdown, std::size_t run) {
    const Metric& metric = *breakdown.metric;
    const Lineup& lineup = breakdown.lineup;
    const bool isBaseline = run == lineup.baseline;
    const QString name = shown(lineup.runs[run].name);
    ChartData chart{.id = "segments/" + breakdown.dimension.key + '/' + metric.key,
                    .title = shown(breakdown.dimension.label),
                    .subtitle =
                        isBaseline ? name
                                   : tr("“%1” less “%2”").arg(name, shown(lineup.runs[lineup.baseline].name)),
                    .help = explanationOf(metric),
                    .x = isBaseline ? metricAxis(metric) : changeAxis(metric),
                    .series = {{.kind = SeriesKind::Bars, .style = lineup.runs[run].style}},
                    .cursor = 0,
                    .clickable = true};
    chart.x.fromZero = true;
    QStringList labels;
    for (const Segment& segment : breakdown.segments) {
        const SegmentFigure& figure = segment.figures[run];
        const auto place = static_cast<unsigned>(labels.size());
        labels << shown(segment.label);
        if (isBaseline ? figure.value.has_value() : figure.difference.has_value()) {
            chart.series.front().points.push_back(
                {isBaseline ? *figure.value : figure.difference->value,
                 static_cast<double>(place),
                 {},
                 place,
                 chartInterval(isBaseline ? figure.interval : figure.difference->interval)});
        }
    }
    chart.y = categoryAxis({}, labels);
    if (chart.series.front().points.empty()) {
        chart.message = labels.isEmpty()
                            ? tr("No segment has %1 judged users.").arg(fewestResampledUsers)
                            : tr("These runs cannot be compared in %1.").arg(Phrases::metricName(metric));
    }
    return chart;
}

std::size_t SegmentViews::challenger(const Lineup& lineup, const Run& current) {
    const auto place = static_cast<std::size_t>(std::ranges::find(lineup.runs, current, &NamedRun::run) -
                                                lineup.runs.begin());
    if (place < lineup.runs.size() && place != lineup.baseline) {
        return place;
    }
    return lineup.baseline == 0 && lineup.runs.size() > 1 ? 1 : 0;
}

} // namespace recscope::ui
