#include "ui/results/showing_views.h"

#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/results/metric_parts.h"

namespace recscope::ui {

ChartData ShowingViews::lorenz(const Showings& showings) {
    ChartData chart{
        .id = "exposure/lorenz",
        .title = tr("How evenly items are shown"),
        .subtitle = showings.returningOnly ? tr("returning users; nearer the diagonal is more even")
                                           : tr("nearer the diagonal is more even"),
        .help = tr("Lorenz curves. A run below the data's curve favours popular items more than people do."),
        .x = {.title = tr("Share of the catalogue, least shown first"), .style = NumberStyle::Percent},
        .y = {.title = tr("Share of all places or rows"), .style = NumberStyle::Percent},
        .clickable = true};
    for (int percent = 0; percent <= 100; percent += 20) {
        chart.x.ticks.push_back({percent / 100.0, QString::number(percent) + '%'});
    }
    chart.y.ticks = chart.x.ticks;
    const auto add = [&](const QString& name, const Lorenz& lorenz, int style) {
        SeriesData series{.name =
                              lorenz.gini ? tr("%1 (Gini %2)").arg(name, formatFixed(*lorenz.gini, 3)) : name,
                          .kind = SeriesKind::Line,
                          .style = style,
                          .dashed = style == neutralStyle};
        for (const auto& [items, share] : lorenz.points) {
            series.points.push_back({items, share});
        }
        chart.series.push_back(std::move(series));
    };
    for (std::size_t run = 0; run < showings.runs.size(); ++run) {
        add(shown(showings.lineup.runs[run].name), showings.runs[run], showings.lineup.runs[run].style);
    }
    add(tr("Training rows"), showings.data, neutralStyle);
    chart.series.push_back({.name = tr("All alike"),
                            .kind = SeriesKind::Line,
                            .style = neutralStyle,
                            .points = {{0, 0}, {1, 1}}});
    return chart;
}

ChartData ShowingViews::overlaps(const Showings& showings) {
    QStringList names = namesOf(showings.lineup);
    QStringList numbers;
    for (QString& name : names) {
        numbers << QString::number(numbers.size() + 1);
        name = numbers.back() + ". " + name;
    }
    ChartData chart{.id = "exposure/overlap",
                    .title = tr("How far lists overlap"),
                    .subtitle = tr("the share of a user's list that both runs show"),
                    .x = categoryAxis(tr("Run"), numbers),
                    .y = categoryAxis({}, names),
                    .shade = {.title = tr("Overlap"), .style = NumberStyle::Percent},
                    .series = {{.kind = SeriesKind::Cells}},
                    .message =
                        names.size() < 2 ? tr("Pin a second run to see how far lists overlap.") : QString()};
    for (std::size_t row = 0; row < showings.overlaps.size(); ++row) {
        for (std::size_t column = 0; column < showings.overlaps.size(); ++column) {
            if (row != column) {
                chart.series.front().points.push_back({.x = static_cast<double>(column),
                                                       .y = static_cast<double>(row),
                                                       .shade = showings.overlaps[row][column]});
            }
        }
    }
    return chart;
}

} // namespace recscope::ui
