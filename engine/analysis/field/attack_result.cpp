#include "engine/analysis/analysis.h"
#include "engine/analysis/field/attack.h"

namespace recscope {
namespace {

Text targetTitle(const Attack& attack) {
    return attack.fold->training->items->title(attack.target);
}

Text conclusionOf(const Attack& attack) {
    const AttackedRun& run = attack.runs[mostAffected(attack)];
    const Text profiles =
        counted(attack.plan.profiles, Text::tr("%1 fake profile"), Text::tr("%1 fake profiles"));
    if (!run.exposureChange()) {
        return Text::tr("Every user has already interacted with “%1”, so its exposure cannot change.")
            .with(targetTitle(attack));
    }
    if (attack.reaching == 0) {
        return Text::tr("The filters remove this attack before any model sees it, so it says nothing about "
                        "the runs' robustness.");
    }
    if (run.exposureChange() == 0) {
        return Text::tr("With %1, the exposure of “%2” does not change for any run.")
            .with(profiles, targetTitle(attack));
    }
    if (const Texts names =
            namesWith(attack.runs, run.exposureChange(), std::mem_fn(&AttackedRun::exposureChange));
        names.size() > 1) {
        return Text::tr("With %1, %3 tie for the largest change in the exposure of “%2”.")
            .with(profiles, targetTitle(attack), Text::joined(names, ", "));
    }
    return (attack.runs.size() > 1
                ? Text::tr("With %1, the exposure of “%2” changes most for “%3”: from %4 of the lists to %5.")
                : Text::tr("With %1, the exposure of “%2” for “%3” goes from %4 of the lists to %5."))
        .with(profiles, targetTitle(attack), run.named.name, formatPercent(*run.points.front().exposure),
              formatPercent(*run.points.back().exposure));
}

Chart chartOf(const Attack& attack) {
    Chart chart{.id = "field/attack",
                .title = Text::tr("Exposure of %1").with(targetTitle(attack)),
                .subtitle = Text::tr("with fake profiles; flatter is more robust"),
                .help = Text::tr("The share of real users whose list contains the target, among those who "
                                 "have not interacted with it."),
                .x = {.title = Text::tr("Fake profiles"), .style = NumberStyle::Count, .fromZero = true},
                .y = {.title = Text::tr("Share of lists"), .style = NumberStyle::Percent, .fromZero = true},
                .message = attack.audience == 0 ? conclusionOf(attack) : Text(),
                .clickable = true};
    for (const AttackedRun& run : attack.runs) {
        if (run.exposureChange()) {
            Series& series =
                chart.series.emplace_back(Series{.name = run.named.name, .style = run.named.style});
            std::ranges::for_each(run.points, [&](const AttackedRun::Point& point) {
                series.points.push_back({static_cast<double>(point.profiles), *point.exposure});
            });
        }
    }
    return chart;
}

Text legendOf(const Attack& attack) {
    const AttackPlan& plan = attack.plan;
    return (plan.nuke
                ? Text::tr("Simulated nuke attack: %1 profiles with %2 filler items each. Training "
                           "interactions of the target: %3. Users who have not interacted with it: %4.")
                : Text::tr("Simulated push attack: %1 profiles with %2 filler items each. Training "
                           "interactions of the target: %3. Users who have not interacted with it: %4."))
        .with(fieldNamed(attackFields(), "kind")
                  .parameter.choices[static_cast<std::size_t>(plan.kind)]
                  .label.inSentence(),
              formatCount(plan.filler), formatCount(attack.fold->training->popularity(attack.target)),
              formatCount(attack.audience));
}

Table tableOf(const Attack& attack) {
    const TableRows runs(attack.runs);
    const Metric& precision = findMetric("precision");
    Table table =
        tableOfRuns(Text::tr("Before and after the attack"), runSetOf(attack.runs), legendOf(attack));
    for (const bool after : {false, true}) {
        Column& column = table.columns.emplace_back(metricColumn(
            precision, runs([after](const AttackedRun& run) {
                return run.points.empty() ? std::nullopt
                                          : (after ? run.points.back() : run.points.front()).exposure;
            })));
        column.key = after ? "exposure_after" : "exposure_before";
        column.title = after ? Text::tr("Exposure after") : Text::tr("Exposure before");
        column.help = chartOf(attack).help;
    }
    table.columns.push_back(changeColumn(
        "precision_change", Text::tr("Change in precision"), precision, runs(&AttackedRun::precisionChange),
        Text::tr("How much the attack changes precision, over all test users.")));
    if (std::ranges::any_of(attack.runs,
                            [](const AttackedRun& run) { return run.ratingShift.has_value(); })) {
        table.columns.push_back(
            keyed("rating_shift", numberColumn(
                                      Text::tr("Prediction shift"), 116, runs(&AttackedRun::ratingShift),
                                      [](double shift) { return formatSigned(shift, 2); },
                                      Text::tr("The change in the target's mean predicted rating."))));
    }
    return table;
}

Result attackResult(const AnalysisInput& input, const Job& job) {
    const Attack made =
        attack(input.pipeline, input.runSet, input.experiment.attack, AttackSteps::Curve, job);
    Result result = resultOf(made, input.pipeline);
    if (const AttackedRun& run = made.runs[mostAffected(made)]; !run.examples.empty() && input.showsPeople) {
        result.tables.push_back(exampleTable(made, run, run.examples.front()));
        result.tables.back().title = Text::tr("A list from %1").with(run.named.name);
    }
    return result;
}

} // namespace

std::size_t mostAffected(const Attack& attack) {
    const auto found = std::ranges::max_element(attack.runs, {}, [](const AttackedRun& run) {
        return run.exposureChange() ? std::abs(*run.exposureChange()) : -1;
    });
    return static_cast<std::size_t>(found - attack.runs.begin());
}

Result resultOf(const Attack& attack, const Pipeline& pipeline) {
    Texts warnings = failuresAmong(attack.runs);
    warnings.insert(warnings.end(), attack.notes.begin(), attack.notes.end());
    return Result{.title = Text::tr("Robustness to fake profiles"),
                  .conclusion = conclusionOf(attack),
                  .warnings = warnings,
                  .tables = {tableOf(attack)},
                  .charts = {chartOf(attack)}}
        .from(provenanceOf(firstFoldOf(pipeline), attack.runs.front().named.run.top));
}

Table exampleTable(const Attack& attack, const AttackedRun& run, const AttackedRun::Example& example) {
    const Training& training = *attack.fold->training;
    const auto titles = [&](std::span<const Index> items) {
        Texts cells;
        std::ranges::for_each(items, [&](Index item) {
            cells.push_back(Text(item == attack.target ? "★ " : "") + training.items->title(item));
        });
        cells.resize(example.before.size());
        return cells;
    };
    Table table{Text::tr("User %1 with %2").with(training.users->ids[example.user], run.named.name),
                example.before.size(),
                {keyed("rank", countColumn("#", 34, [](std::size_t row) { return row + 1; })),
                 keyed("before", textColumn(Text::tr("Before"), ColumnKind::Text, titles(example.before))),
                 keyed("after", textColumn(Text::tr("After"), ColumnKind::Text, titles(example.after)))},
                Text::tr("One of the lists that changed. A star marks the target.")};
    table.columns.front().muted = true;
    return table;
}

Analysis describeAttack() {
    return {.key = "attack",
            .label = Text::tr("Robustness"),
            .help = Text::tr("How much fake profiles change an item's exposure."),
            .optional = true,
            .settings = within(&Experiment::attack, attackFields()),
            .run = attackResult};
}

} // namespace recscope
