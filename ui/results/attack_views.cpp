#include "ui/results/attack_views.h"

#include "ui/results/metric_parts.h"
#include "ui/results/phrases.h"
#include "ui/widgets/columns.h"

namespace recscope::ui {

QString AttackViews::target() const {
    return shown(attack_.fold->training->items->title(attack_.target));
}

std::size_t AttackViews::weakest() const {
    const auto found = std::ranges::max_element(attack_.runs, {}, [](const AttackedRun& run) {
        return run.exposureChange() ? std::abs(*run.exposureChange()) : -1;
    });
    return static_cast<std::size_t>(found - attack_.runs.begin());
}

QString AttackViews::conclusion() const {
    const AttackedRun& run = attack_.runs[weakest()];
    const QString profiles =
        shown(counted(attack_.plan.profiles, Text::tr("%1 fake profile"), Text::tr("%1 fake profiles")));
    if (!run.exposureChange()) {
        return tr("Every user has “%1” already, so it has no exposure to move.").arg(target());
    }
    if (attack_.reaching == 0) {
        return tr("The filters stop this attack before any model sees it, so it tells nothing of the runs.");
    }
    if (run.exposureChange() == 0) {
        return tr("With %1, the exposure of “%2” does not move under any run.").arg(profiles, target());
    }
    if (const QStringList names =
            namesWith(attack_.runs, run.exposureChange(), std::mem_fn(&AttackedRun::exposureChange));
        names.size() > 1) {
        return tr("With %1, “%2” moves most, and equally far, under %3.")
            .arg(profiles, target(), names.join(", "));
    }
    return tr("With %1, “%2” moves most under “%3”: it is on %4 of the lists before, and on %5 after.")
        .arg(profiles, target(), shown(run.named.name), formatPercent(*run.points.front().exposure),
             formatPercent(*run.points.back().exposure));
}

QStringList AttackViews::cautions() const {
    QStringList sentences = failuresAmong(attack_.runs);
    std::ranges::for_each(attack_.notes, [&](const Text& note) { sentences << shown(note); });
    return sentences;
}

ChartData AttackViews::chart() const {
    ChartData chart{.id = "field/attack",
                    .title = tr("Exposure of %1").arg(target()),
                    .subtitle = tr("with synthetic profiles; flatter is more robust"),
                    .help = tr("The share of the real users without the target whose list holds it."),
                    .x = {.title = tr("Fake profiles"), .style = NumberStyle::Count, .fromZero = true},
                    .y = {.title = tr("Share of the lists"), .style = NumberStyle::Percent, .fromZero = true},
                    .message = attack_.audience == 0 ? conclusion() : QString(),
                    .clickable = true};
    for (const AttackedRun& run : attack_.runs) {
        if (run.exposureChange()) {
            SeriesData& series = chart.series.emplace_back(
                SeriesData{.name = shown(run.named.name), .style = run.named.style});
            std::ranges::for_each(run.points, [&](const AttackedRun::Point& point) {
                series.points.push_back({static_cast<double>(point.profiles), *point.exposure});
            });
        }
    }
    return chart;
}

Table AttackViews::table() const {
    const auto runs = std::make_shared<const std::vector<AttackedRun>>(attack_.runs);
    const Metric& precision = findMetric("precision");
    Table table{tr("Before and after the attack"), runs->size(), {runColumn(*runs)}};
    for (const bool after : {false, true}) {
        Column& column = table.columns.emplace_back(figureColumn(precision, [runs, after](std::size_t row) {
            const std::vector<AttackedRun::Point>& points = (*runs)[row].points;
            return points.empty() ? std::nullopt : points[after ? points.size() - 1 : 0].exposure;
        }));
        column.title = after ? tr("Exposure after") : tr("Exposure before");
        column.help = chart().help;
        column.width = 120;
    }
    const auto change = [runs](std::size_t row) { return (*runs)[row].precisionChange(); };
    table.columns.push_back({.title = tr("Change in precision"),
                             .kind = ColumnKind::Number,
                             .width = 144,
                             .text =
                                 [change, &precision](std::size_t row) {
                                     return change(row) ? Phrases::change(precision, *change(row)) : "–";
                                 },
                             .number = change,
                             .help = tr("For all judged users: what the attack costs them.")});
    if (std::ranges::any_of(*runs, [](const AttackedRun& run) { return run.ratingShift.has_value(); })) {
        table.columns.push_back(numberColumn(
            tr("Shift in rating"), 116, [runs](std::size_t row) { return (*runs)[row].ratingShift; },
            [](double shift) { return (shift > 0 ? "+" : "") + formatFixed(shift, 2); },
            tr("In the target's mean predicted rating.")));
    }
    return table;
}

QString AttackViews::legend() const {
    const AttackPlan& plan = attack_.plan;
    return (plan.nuke ? tr("A simulated nuke: %1 profiles with %2 other items each. The target's training "
                           "rows: %3. Users without it: %4.")
                      : tr("A simulated push: %1 profiles with %2 other items each. The target's training "
                           "rows: %3. Users without it: %4."))
        .arg(shown(attackKindParameter().choices[static_cast<std::size_t>(plan.kind)].label).toLower(),
             formatCount(plan.filler), formatCount(attack_.fold->training->popularity(attack_.target)),
             formatCount(attack_.audience));
}

Table AttackViews::example(const AttackedRun& run, const AttackedRun::Example& example) const {
    const Training& training = *attack_.fold->training;
    const auto titles = [&](std::span<const Index> items) {
        QStringList cells;
        std::ranges::for_each(items, [&](Index item) {
            cells << (item == attack_.target ? "★ " : "") + shown(training.items->title(item));
        });
        cells.resize(std::ssize(example.before));
        return cells;
    };
    Table table{tr("User %1 under %2").arg(shown(training.users->ids[example.user]), shown(run.named.name)),
                example.before.size(),
                {countColumn("#", 34, [](std::size_t row) { return row + 1; }),
                 textColumn(tr("Before"), ColumnKind::Text, titles(example.before)),
                 textColumn(tr("After"), ColumnKind::Text, titles(example.after))}};
    table.columns.front().muted = true;
    return table;
}

} // namespace recscope::ui
