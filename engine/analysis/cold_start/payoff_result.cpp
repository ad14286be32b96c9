#include "engine/analysis/analysis.h"
#include "engine/analysis/cold_start/profile_size.h"

namespace recscope {
namespace {

Text profileSizeText(std::size_t rows) {
    return counted(rows, Text::tr("%1 interaction"), Text::tr("%1 interactions"));
}

Text conclusionOf(const ProfileSizeCurve& profileCurve) {
    const auto soonest =
        std::ranges::min_element(profileCurve.curves, {}, [](const ProfileSizeCurve::Curve& curve) {
            return std::pair(curve.overtakesAt.value_or(SIZE_MAX),
                             curve.overtakesAt ? -curve.points.back().value.value_or(0) : 0);
        });
    const Text metric = metricName(*profileCurve.metric);
    Texts parts;
    if (!soonest->overtakesAt) {
        parts.push_back(
            Text::tr("With profiles of up to %1, no run has significantly better %2 than Popular.")
                .with(profileSizeText(profileCurve.known.back()), metric));
    } else if (soonest->overtakesAt == 0) {
        parts.push_back(
            Text::tr("“%1” has significantly better %2 than Popular even for users with an empty profile.")
                .with(soonest->named.name, metric));
    } else if (const auto tied = std::ranges::count(profileCurve.curves, soonest->overtakesAt,
                                                    &ProfileSizeCurve::Curve::overtakesAt);
               tied > 1) {
        parts.push_back(
            Text::tr("%2 runs are the first to overtake Popular: their %3 is significantly better from a "
                     "profile size of %1. At the largest profile size, “%4” is the best of them.")
                .with(profileSizeText(*soonest->overtakesAt), std::to_string(tied), metric,
                      soonest->named.name));
    } else {
        parts.push_back(Text::tr("“%1” is the first to overtake Popular: its %2 is significantly better from "
                                 "a profile size of %3.")
                            .with(soonest->named.name, metric, profileSizeText(*soonest->overtakesAt)));
    }
    if (std::ranges::any_of(profileCurve.curves, [](const ProfileSizeCurve::Curve& curve) {
            return curve.named.run.modelForNewUsers().method->has<Interviewer>();
        })) {
        parts.push_back(
            Text::tr("The interview is not simulated here: it is answered from the known interactions alone. "
                     "To evaluate its questions, choose the Cold users split."));
    }
    return sentences(parts);
}

Text legendOf(const ProfileSizeCurve& profileCurve) {
    return (profileCurve.byTime ? Text::tr("For each of %1 held-out users, the earliest %2 are revealed to "
                                           "the model step by step, and the rest are the test set. "
                                           "Highlighted values are significantly better than Popular.")
                                : Text::tr("For each of %1 held-out users, %2 chosen at random are revealed "
                                           "to the model step by step, and the rest are the test set. "
                                           "Highlighted values are significantly better than Popular."))
        .with(formatCount(profileCurve.users), profileSizeText(profileCurve.known.back()));
}

Chart chartOf(const ProfileSizeCurve& profileCurve) {
    Chart chart{.id = "cold/payoff/" + profileCurve.metric->key,
                .title = Text::tr("%1 by profile size").with(profileCurve.metric->label),
                .subtitle = Text::tr("a ring marks where a run overtakes Popular"),
                .help = legendOf(profileCurve),
                .x = {.title = Text::tr("Profile size (items)"),
                      .kind = AxisKind::Logarithmic,
                      .style = NumberStyle::Count},
                .y = metricAxis(*profileCurve.metric),
                .clickable = true};
    for (const std::size_t known : profileCurve.known) {
        chart.x.ticks.push_back({static_cast<double>(known), formatCount(known)});
    }
    bool hasPopular = false;
    for (const ProfileSizeCurve::Curve& curve : profileCurve.curves) {
        hasPopular = hasPopular || curve.named.run == parseRun("popular", "", curve.named.run.top);
        Series series{.name = curve.named.name, .style = curve.named.style, .ringAt = curve.overtakesAt};
        for (std::size_t place = 0; place < curve.points.size(); ++place) {
            if (const ProfileSizeCurve::Point& point = curve.points[place]; point.value) {
                series.points.push_back({.x = static_cast<double>(profileCurve.known[place]),
                                         .y = *point.value,
                                         .interval = point.interval});
            }
        }
        if (!series.points.empty()) {
            chart.series.push_back(std::move(series));
        }
    }
    if (!hasPopular && profileCurve.popular) {
        chart.series.push_back({.name = Text::tr("Popular"),
                                .kind = SeriesKind::Level,
                                .style = neutralStyle,
                                .points = {{0, *profileCurve.popular}}});
    }
    return chart;
}

Table tableOf(const ProfileSizeCurve& profileCurve) {
    const TableRows curves(profileCurve.curves);
    Table table =
        tableOfRuns(Text::tr("%1 for new users")
                        .with(labelAt(*profileCurve.metric, profileCurve.curves.front().named.run.top)),
                    runSetOf(profileCurve.curves), legendOf(profileCurve));
    for (std::size_t place = 0; place < profileCurve.known.size(); ++place) {
        const auto cells = [&](auto cell) {
            return curves([place, cell](const ProfileSizeCurve::Curve& curve) {
                return std::invoke(cell,
                                   curve.points.empty() ? ProfileSizeCurve::Point() : curve.points[place]);
            });
        };
        Column& column = table.columns.emplace_back(
            keyed("known_" + std::to_string(profileCurve.known[place]),
                  metricColumn(*profileCurve.metric, cells(&ProfileSizeCurve::Point::value))));
        column.title = profileSizeText(profileCurve.known[place]);
        column.marked = cells([](const ProfileSizeCurve::Point& point) {
            return point.overPopular && point.overPopular->isSignificant() && point.overPopular->value > 0;
        });
    }
    table.columns.push_back(
        {.key = "overtakes_at",
         .title = Text::tr("Overtakes at"),
         .kind = ColumnKind::Number,
         .width = 116,
         .text = curves([](const ProfileSizeCurve::Curve& curve) {
             return curve.overtakesAt ? profileSizeText(*curve.overtakesAt) : "–";
         }),
         .number = curves(
             [](const ProfileSizeCurve::Curve& curve) -> std::optional<double> { return curve.overtakesAt; }),
         .help = Text::tr(
             "The smallest profile size from which the run stays significantly better than Popular.")});
    return table;
}

} // namespace

Analysis describePayoff() {
    return {.key = "payoff",
            .label = Text::tr("Accuracy by profile size"),
            .help = Text::tr("How accuracy grows with the number of interactions known for a new user."),
            .optional = true,
            .subcommand = "profile-size",
            .run = [](const AnalysisInput& input, const Job& job) {
                const ProfileSizeCurve profileCurve =
                    profileSizeCurveOf(input.pipeline, input.runSet, *input.metrics.front(), job);
                return Result{.title = Text::tr("Accuracy by profile size"),
                              .conclusion = conclusionOf(profileCurve),
                              .warnings = failuresAmong(profileCurve.curves),
                              .tables = {tableOf(profileCurve)},
                              .charts = {chartOf(profileCurve)}}
                    .from(provenanceOf(profileSizePipeline(input.pipeline), input.top()));
            }};
}

} // namespace recscope
