#include "engine/analysis/analysis.h"
#include "engine/analysis/field/ab_test.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

std::string liftText(double lift) {
    return (lift < 0 ? "−" : "+") + formatFixed(100 * std::abs(lift), 1) + '%';
}

Text liftSpan(const Interval& interval) {
    return Text::tr("%1 to %2").with(liftText(interval.low), liftText(interval.high));
}

std::string meanText(double mean) {
    return formatFixed(mean, std::abs(mean) >= 1 ? 2 : 4);
}

Text groupVerdict(const AbResult::Group& group, const Text& control) {
    const Text name = group.name;
    if (!group.corrected->p) {
        return Text::
            tr("“%1” cannot be tested against “%2”: that takes two users in each, and outcomes that vary.")
                .with(name, control);
    }
    const Text size = group.lift && group.liftInterval
                          ? Text::tr("%1, with a 95% interval of %2")
                                .with(liftText(*group.lift), liftSpan(*group.liftInterval))
                          : Text::tr("a difference of %1").with(formatNumber(group.difference->value));
    if (!group.corrected->isClear()) {
        return Text::tr("“%1” is not clearly different from “%2” (%3).").with(name, control, size);
    }
    return (group.difference->value > 0 ? Text::tr("“%1” is clearly above “%2”: %3.")
                                        : Text::tr("“%1” is clearly below “%2”: %3."))
        .with(name, control, size);
}

Text conclusionOf(const AbResult& result) {
    constexpr std::size_t mostNamed = 3;
    std::vector<AbResult::Group> others(result.groups.begin() + 1, result.groups.end());
    std::ranges::stable_sort(others, {},
                             [](const AbResult::Group& group) { return group.corrected->p.value_or(2); });
    Texts parts;
    if (result.sizesOff()) {
        parts.push_back(Text::tr("Do not rely on this test until its group sizes are explained."));
    }
    for (const AbResult::Group& group : std::span(others).first(std::min(others.size(), mostNamed))) {
        parts.push_back(groupVerdict(group, result.groups.front().name));
    }
    if (result.usersNeeded) {
        parts.push_back(Text::tr("To see a lift of %1 with 80% power, each group needs %2 users.")
                            .with(formatExact(100 * result.lift) + '%', formatCount(*result.usersNeeded)));
    }
    return sentences(parts);
}

Text legendOf(const AbResult& result) {
    return (result.perUser == PerUser::Sum
                ? Text::tr("%1: each user's sum of %2. Sizes against the plan: p %3.")
                : Text::tr("%1: each user's mean of %2. Sizes against the plan: p %3."))
        .with(result.logName, result.outcome, formatPValue(result.sizesP));
}

Chart chartOf(const AbResult& result) {
    Texts names;
    Series bars{.kind = SeriesKind::Bars, .style = neutralStyle};
    for (const AbResult::Group& group : result.groups) {
        bars.points.push_back({.x = group.users.mean(),
                               .y = static_cast<double>(names.size()),
                               .interval = group.meanInterval});
        names.emplace_back(group.name);
    }
    return {.id = "field/abtest",
            .title = Text::tr("Mean outcome by group"),
            .subtitle = Text::tr("with 95% intervals"),
            .provenance = legendOf(result),
            .x = {.title = (result.perUser == PerUser::Sum ? Text::tr("A user's sum of %1")
                                                           : Text::tr("A user's mean of %1"))
                               .with(result.outcome),
                  .fromZero = true},
            .y = categoryAxis({}, names),
            .series = {bars}};
}

Table tableOf(const AbResult& result) {
    using Group = AbResult::Group;
    const TableRows groups(result.groups);
    double everyone = 0;
    std::ranges::for_each(result.groups,
                          [&](const Group& group) { everyone += static_cast<double>(group.users.count()); });
    Column users =
        keyed("users", countColumn(Text::tr("Users"), 150,
                                   groups([](const Group& group) { return group.users.count(); })));
    addDetailNumber(users, "planned_share", Text::tr("planned share"), groups(&Group::plannedShare));
    const auto share = [everyone](const Group& group) {
        return Text::tr("%1, planned %2")
            .with(formatPercent(static_cast<double>(group.users.count()) / everyone),
                  formatPercent(group.plannedShare));
    };
    const Column mean =
        numberColumn(Text::tr("Mean"), 0, groups([](const Group& group) { return group.users.mean(); }),
                     meanText, Text::tr("Over the group's users, each of whom counts once."));
    const auto meanSpan = [](const Interval& interval) {
        return Text::tr("%1 to %2").with(meanText(interval.low), meanText(interval.high));
    };
    const Column lift = numberColumn(Text::tr("Lift"), 0, groups(&Group::lift), liftText,
                                     Text::tr("The group's mean over the control's, less 1."));
    const auto p = [&](std::optional<Difference> Group::*test) {
        return groups([test](const Group& group) { return (group.*test).value_or(Difference()).p; });
    };
    Table table{Text::tr("Outcomes by group"),
                result.groups.size(),
                {{.key = "group", .title = Text::tr("Group"), .text = groups(&Group::name), .leastWidth = 70},
                 withDetail(users, Text::tr("share"), groups(share)),
                 withInterval(keyed("mean", mean), groups(&Group::meanInterval), meanSpan),
                 withInterval(keyed("lift", lift), groups(&Group::liftInterval), liftSpan),
                 keyed("p", numberColumn(Text::tr("p"), 76, p(&Group::difference), formatPValue,
                                         Text::tr("Welch's t-test against the control.")))},
                legendOf(result)};
    if (result.groups.size() > 2) {
        table.columns.push_back(
            keyed("p_holm",
                  numberColumn(Text::tr("Holm's p"), 80, p(&Group::corrected), formatPValue,
                               Text::tr("Corrected for the number of groups. The verdict goes by this."))));
    }
    return table;
}

} // namespace

Result resultOf(const AbResult& outcomes) {
    Result result{.title = Text::tr("A/B test"),
                  .conclusion = conclusionOf(outcomes),
                  .note = sentences(outcomes.notes),
                  .tables = {tableOf(outcomes)},
                  .charts = {chartOf(outcomes)}};
    if (outcomes.sizesOff()) {
        result.warnings = {Text::tr("The groups' sizes are off their planned shares (chi-square p %1). "
                                    "Either the shares were others, or users were lost on one side.")
                               .with(formatPValue(outcomes.sizesP))};
    }
    return result;
}

Analysis describeAbTest() {
    return {.key = "abtest",
            .label = Text::tr("A/B outcomes"),
            .help = Text::tr("What the groups did."),
            .optional = true,
            .readsFiles = true,
            .settings = within(&Experiment::abTest, abFields()),
            .run = [](const AnalysisInput& input, const Job& job) {
                const AbPlan& plan = input.experiment.abTest;
                if (plan.log.file.data.empty()) {
                    throw Error(Text::tr("No log of outcomes has been opened."));
                }
                return resultOf(analyse(readOutcomeLog(plan.log, job), plan.shares, plan.lift, plan.control));
            }};
}

} // namespace recscope
