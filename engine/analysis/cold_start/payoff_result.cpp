#include "engine/analysis/analysis.h"
#include "engine/analysis/cold_start/payoff.h"

namespace recscope {
namespace {

Text knownRowsText(std::size_t rows) {
    return counted(rows, Text::tr("%1 interaction"), Text::tr("%1 interactions"));
}

Text conclusionOf(const Payoff& payoff) {
    const auto soonest = std::ranges::min_element(payoff.curves, {}, [](const Payoff::Curve& curve) {
        return std::pair(curve.overtakesAt.value_or(SIZE_MAX),
                         curve.overtakesAt ? -curve.points.back().value.value_or(0) : 0);
    });
    const Text metric = metricName(*payoff.metric);
    Texts parts;
    if (!soonest->overtakesAt) {
        parts.push_back(Text::tr("With up to %1 known of a user, no run is clearly ahead of Popular in %2.")
                            .with(knownRowsText(payoff.known.back()), metric));
    } else if (soonest->overtakesAt == 0) {
        parts.push_back(Text::tr("“%1” is clearly ahead of Popular in %2 before any row of a user is known.")
                            .with(soonest->named.name, metric));
    } else if (const auto tied =
                   std::ranges::count(payoff.curves, soonest->overtakesAt, &Payoff::Curve::overtakesAt);
               tied > 1) {
        parts.push_back(
            Text::tr("From %1 on, %2 runs are clearly ahead of Popular in %3, and none is sooner. With "
                     "the most rows, “%4” is the best of them.")
                .with(knownRowsText(*soonest->overtakesAt), std::to_string(tied), metric,
                      soonest->named.name));
    } else {
        parts.push_back(
            Text::tr("“%1” is the first to overtake Popular in %2: it is clearly ahead from %3 on.")
                .with(soonest->named.name, metric, knownRowsText(*soonest->overtakesAt)));
    }
    if (std::ranges::any_of(payoff.curves, [](const Payoff::Curve& curve) {
            return curve.named.run.modelForNewUsers().method->has<Interviewer>();
        })) {
        parts.push_back(Text::tr("No interview is held here, and only the known rows answer it. To judge its "
                                 "questions, choose the split Cold users."));
    }
    return sentences(parts);
}

Text legendOf(const Payoff& payoff) {
    return (payoff.byTime
                ? Text::tr("%1 held-out users, judged on all but their earliest %2, which become known "
                           "in turn. Marked: clearly ahead of Popular.")
                : Text::tr("%1 held-out users, judged on all but a random %2, which become known in "
                           "turn. Marked: clearly ahead of Popular."))
        .with(formatCount(payoff.users), knownRowsText(payoff.known.back()));
}

Chart chartOf(const Payoff& payoff) {
    Chart chart{.id = "cold/payoff/" + payoff.metric->key,
                .title = Text::tr("%1 by the rows known of a user").with(payoff.metric->label),
                .subtitle = Text::tr("a ring marks where a run overtakes Popular"),
                .help = legendOf(payoff),
                .x = {.title = Text::tr("Rows known of the user"),
                      .kind = AxisKind::Logarithmic,
                      .style = NumberStyle::Count},
                .y = metricAxis(*payoff.metric),
                .clickable = true};
    for (const std::size_t known : payoff.known) {
        chart.x.ticks.push_back({static_cast<double>(known), formatCount(known)});
    }
    bool hasPopular = false;
    for (const Payoff::Curve& curve : payoff.curves) {
        hasPopular = hasPopular || curve.named.run == parseRun("popular", "", curve.named.run.top);
        Series series{.name = curve.named.name, .style = curve.named.style, .ringAt = curve.overtakesAt};
        for (std::size_t place = 0; place < curve.points.size(); ++place) {
            if (const Payoff::Point& point = curve.points[place]; point.value) {
                series.points.push_back({.x = static_cast<double>(payoff.known[place]),
                                         .y = *point.value,
                                         .interval = point.interval});
            }
        }
        if (!series.points.empty()) {
            chart.series.push_back(std::move(series));
        }
    }
    if (!hasPopular && payoff.popular) {
        chart.series.push_back({.name = Text::tr("Popular"),
                                .kind = SeriesKind::Level,
                                .style = neutralStyle,
                                .points = {{0, *payoff.popular}}});
    }
    return chart;
}

Table tableOf(const Payoff& payoff) {
    const TableRows curves(payoff.curves);
    Table table = tableOfRuns(
        Text::tr("%1 for new users").with(labelAt(*payoff.metric, payoff.curves.front().named.run.top)),
        lineupOf(payoff.curves), legendOf(payoff));
    for (std::size_t place = 0; place < payoff.known.size(); ++place) {
        const auto cells = [&](auto cell) {
            return curves([place, cell](const Payoff::Curve& curve) {
                return std::invoke(cell, curve.points.empty() ? Payoff::Point() : curve.points[place]);
            });
        };
        Column& column =
            table.columns.emplace_back(keyed("known_" + std::to_string(payoff.known[place]),
                                             metricColumn(*payoff.metric, cells(&Payoff::Point::value))));
        column.title = knownRowsText(payoff.known[place]);
        column.marked = cells([](const Payoff::Point& point) {
            return point.overPopular && point.overPopular->isClear() && point.overPopular->value > 0;
        });
    }
    table.columns.push_back(
        {.key = "overtakes_at",
         .title = Text::tr("Overtakes at"),
         .kind = ColumnKind::Number,
         .width = 116,
         .text = curves([](const Payoff::Curve& curve) {
             return curve.overtakesAt ? knownRowsText(*curve.overtakesAt) : "–";
         }),
         .number =
             curves([](const Payoff::Curve& curve) -> std::optional<double> { return curve.overtakesAt; }),
         .help = Text::tr("The fewest rows from which the run is clearly ahead of Popular, and stays so.")});
    return table;
}

} // namespace

Analysis describePayoff() {
    return {.key = "payoff",
            .label = Text::tr("How soon does it pay?"),
            .help = Text::tr("Accuracy against the rows known of a user."),
            .optional = true,
            .subcommand = "profile-size",
            .run = [](const AnalysisInput& input, const Job& job) {
                const Payoff payoff = payoffOf(input.pipeline, input.lineup, *input.metrics.front(), job);
                return Result{.title = Text::tr("How soon does it pay?"),
                              .conclusion = conclusionOf(payoff),
                              .warnings = failuresAmong(payoff.curves),
                              .tables = {tableOf(payoff)},
                              .charts = {chartOf(payoff)}}
                    .from(provenanceOf(payoffPipeline(input.pipeline), input.top()));
            }};
}

} // namespace recscope
