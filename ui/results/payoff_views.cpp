#include "ui/results/payoff_views.h"

#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/results/metric_parts.h"
#include "ui/results/phrases.h"

namespace recscope::ui {
namespace {

QString knownRowsText(std::size_t rows) {
    return shown(counted(rows, Text::tr("%1 row"), Text::tr("%1 rows")));
}

} // namespace

QString PayoffViews::conclusion() const {
    const auto soonest = std::ranges::min_element(payoff_.curves, {}, [](const Payoff::Curve& curve) {
        return std::pair(curve.overtakesAt.value_or(SIZE_MAX),
                         curve.overtakesAt ? -curve.points.back().value.value_or(0) : 0);
    });
    const QString metric = Phrases::metricName(*payoff_.metric);
    QStringList sentences;
    if (!soonest->overtakesAt) {
        sentences << tr("With up to %1 known of a user, no run is clearly ahead of Popular in %2.")
                         .arg(knownRowsText(payoff_.known.back()), metric);
    } else if (soonest->overtakesAt == 0) {
        sentences << tr("“%1” is clearly ahead of Popular in %2 before any row of a user is known.")
                         .arg(shown(soonest->named.name), metric);
    } else if (const auto tied =
                   std::ranges::count(payoff_.curves, soonest->overtakesAt, &Payoff::Curve::overtakesAt);
               tied > 1) {
        sentences << tr("From %1 on, %2 runs are clearly ahead of Popular in %3, and none is sooner. With "
                        "the most rows, “%4” is the best of them.")
                         .arg(knownRowsText(*soonest->overtakesAt), QString::number(tied), metric,
                              shown(soonest->named.name));
    } else {
        sentences << tr("“%1” is the first to overtake Popular in %2: it is clearly ahead from %3 on.")
                         .arg(shown(soonest->named.name), metric, knownRowsText(*soonest->overtakesAt));
    }
    if (std::ranges::any_of(payoff_.curves, [](const Payoff::Curve& curve) {
            return curve.named.run.modelForNewUsers().method->asksQuestions;
        })) {
        sentences << tr("No interview is held here, and only the known rows answer it. To judge its "
                        "questions, choose the split Cold users.");
    }
    return (sentences + failuresAmong(payoff_.curves)).join(' ');
}

ChartData PayoffViews::chart() const {
    ChartData chart{.id = "cold/payoff/" + payoff_.metric->key,
                    .title = tr("%1 by the rows known of a user").arg(shown(payoff_.metric->label)),
                    .subtitle = tr("a ring marks where a run overtakes Popular"),
                    .help = legend(),
                    .x = {.title = tr("Rows known of the user"),
                          .kind = AxisKind::Logarithmic,
                          .style = NumberStyle::Count},
                    .y = metricAxis(*payoff_.metric),
                    .clickable = true};
    for (const std::size_t known : payoff_.known) {
        chart.x.ticks.push_back({static_cast<double>(known), formatCount(known)});
    }
    bool hasPopular = false;
    for (const Payoff::Curve& curve : payoff_.curves) {
        hasPopular = hasPopular || curve.named.run == parseRun("popular", "", curve.named.run.top);
        SeriesData series{
            .name = shown(curve.named.name), .style = curve.named.style, .ringAt = curve.overtakesAt};
        for (std::size_t place = 0; place < curve.points.size(); ++place) {
            if (const Payoff::Point& point = curve.points[place]; point.value) {
                series.points.push_back({.x = static_cast<double>(payoff_.known[place]),
                                         .y = *point.value,
                                         .interval = chartInterval(point.interval)});
            }
        }
        if (!series.points.empty()) {
            chart.series.push_back(std::move(series));
        }
    }
    if (!hasPopular && payoff_.popular) {
        chart.series.push_back({.name = tr("Popular"),
                                .kind = SeriesKind::Level,
                                .style = neutralStyle,
                                .points = {{0, *payoff_.popular}}});
    }
    return chart;
}

Table PayoffViews::table() const {
    const auto curves = std::make_shared<const std::vector<Payoff::Curve>>(payoff_.curves);
    Table table{
        tr("%1 for new users").arg(shown(payoff_.metric->label)), curves->size(), {runColumn(*curves)}};
    for (std::size_t place = 0; place < payoff_.known.size(); ++place) {
        const auto point = [curves, place](std::size_t row) {
            return (*curves)[row].points.empty() ? Payoff::Point() : (*curves)[row].points[place];
        };
        Column column = figureColumn(*payoff_.metric, [point](std::size_t row) { return point(row).value; });
        column.title = knownRowsText(payoff_.known[place]);
        column.marked = [point](std::size_t row) {
            const std::optional<Difference> lead = point(row).overPopular;
            return lead && lead->isClear() && lead->value > 0;
        };
        addDetailInterval(column, [point](std::size_t row) { return point(row).interval; });
        table.columns.push_back(std::move(column));
    }
    table.columns.push_back(
        {.title = tr("Overtakes at"),
         .kind = ColumnKind::Number,
         .width = 110,
         .text =
             [curves](std::size_t row) {
                 return (*curves)[row].overtakesAt ? knownRowsText(*(*curves)[row].overtakesAt) : "–";
             },
         .number = [curves](std::size_t row) -> std::optional<double> { return (*curves)[row].overtakesAt; },
         .help = tr("The fewest rows from which the run is clearly ahead of Popular, and stays so.")});
    return table;
}

QString PayoffViews::legend() const {
    return (payoff_.byTime ? tr("%1 held-out users, judged on all but their earliest %2, which become known "
                                "in turn. Marked: clearly ahead of Popular.")
                           : tr("%1 held-out users, judged on all but a random %2, which become known in "
                                "turn. Marked: clearly ahead of Popular."))
        .arg(formatCount(payoff_.users), knownRowsText(payoff_.known.back()));
}

} // namespace recscope::ui
