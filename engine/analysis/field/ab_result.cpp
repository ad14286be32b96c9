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
        return Text::tr("“%1” cannot be tested against “%2”: the test needs at least two users in each "
                        "group, and outcomes that vary.")
            .with(name, control);
    }
    const Text size = group.lift && group.liftInterval
                          ? Text::tr("%1, with a 95% confidence interval of %2")
                                .with(liftText(*group.lift), liftSpan(*group.liftInterval))
                          : Text::tr("a difference of %1").with(formatNumber(group.difference->value));
    if (!group.corrected->isSignificant()) {
        return Text::tr("“%1” is not significantly different from “%2” (%3).").with(name, control, size);
    }
    return (group.difference->value > 0 ? Text::tr("“%1” is significantly higher than “%2”: %3.")
                                        : Text::tr("“%1” is significantly lower than “%2”: %3."))
        .with(name, control, size);
}

Text conclusionOf(const AbResult& result) {
    constexpr std::size_t maxNamed = 3;
    std::vector<AbResult::Group> others(result.groups.begin() + 1, result.groups.end());
    std::ranges::stable_sort(others, {},
                             [](const AbResult::Group& group) { return group.corrected->p.value_or(2); });
    Texts parts;
    if (result.sampleRatioMismatch()) {
        parts.push_back(
            Text::tr("Do not rely on this test until you know why the group sizes differ from the plan."));
    }
    for (const AbResult::Group& group : std::span(others).first(std::min(others.size(), maxNamed))) {
        parts.push_back(groupVerdict(group, result.groups.front().name));
    }
    if (result.requiredSampleSize) {
        parts.push_back(
            Text::tr("To detect a lift of %1 with 80% power, each group needs %2 users.")
                .with(formatExact(100 * result.lift) + '%', formatCount(*result.requiredSampleSize)));
    }
    return sentences(parts);
}

Text legendOf(const AbResult& result) {
    return (result.perUser == PerUser::Sum
                ? Text::tr("%1: the sum of %2 per user. Sample ratio check: p %3.")
                : Text::tr("%1: the mean of %2 per user. Sample ratio check: p %3."))
        .with(result.logName, result.outcome, formatPValue(result.sampleRatioP));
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
            .subtitle = Text::tr("with 95% confidence intervals"),
            .provenance = legendOf(result),
            .x = {.title = (result.perUser == PerUser::Sum ? Text::tr("Sum of %1 per user")
                                                           : Text::tr("Mean of %1 per user"))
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
                     meanText, Text::tr("The mean over the group's users. Each user counts once."));
    const auto meanSpan = [](const Interval& interval) {
        return Text::tr("%1 to %2").with(meanText(interval.low), meanText(interval.high));
    };
    const Column lift = numberColumn(Text::tr("Lift"), 0, groups(&Group::lift), liftText,
                                     Text::tr("The group's mean divided by the control's mean, minus 1."));
    const auto p = [&](std::optional<Difference> Group::*test) {
        return groups([test](const Group& group) { return (group.*test).value_or(Difference()).p; });
    };
    Table table{Text::tr("Outcomes by group"),
                result.groups.size(),
                {{.key = "group", .title = Text::tr("Group"), .text = groups(&Group::name), .minWidth = 70},
                 withDetail(users, Text::tr("share"), groups(share)),
                 withInterval(keyed("mean", mean), groups(&Group::meanInterval), meanSpan),
                 withInterval(keyed("lift", lift), groups(&Group::liftInterval), liftSpan),
                 keyed("p", numberColumn(Text::tr("p"), 76, p(&Group::difference), formatPValue,
                                         Text::tr("Welch's t-test against the control.")))},
                legendOf(result)};
    if (result.groups.size() > 2) {
        table.columns.push_back(
            keyed("p_holm", numberColumn(Text::tr("Holm's p"), 80, p(&Group::corrected), formatPValue,
                                         Text::tr("The p-value with Holm's correction for the number of "
                                                  "groups. Significance is decided by this value."))));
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
    if (outcomes.sampleRatioMismatch()) {
        result.warnings = {
            Text::tr("Sample ratio mismatch: the group sizes differ from the planned shares (chi-square p "
                     "%1). Either the actual shares were different, or users were lost from one group.")
                .with(formatPValue(outcomes.sampleRatioP))};
    }
    return result;
}

Result sampleSizeResult(const AbPlan& plan, std::size_t smallestGroup) {
    Chart chart{.id = "field/abtest/size",
                .title = Text::tr("Users needed in each group"),
                .subtitle = Text::tr("for 80% power at the 5% level, with equal groups"),
                .x = {.title = Text::tr("Minimum detectable effect"),
                      .kind = AxisKind::Logarithmic,
                      .style = NumberStyle::Percent},
                .y = {.title = Text::tr("Users"), .kind = AxisKind::Logarithmic, .style = NumberStyle::Count},
                .series = {{.name = Text::tr("Needed"), .ringAt = plan.lift}}};
    Text conclusion;
    try {
        const double needed = sampleSizeForLift(plan.mean, plan.deviation, plan.lift);
        const Text verdict = needed <= static_cast<double>(smallestGroup)
                                 ? Text::tr("The smallest group has %1 users, which is enough.")
                                 : Text::tr("The smallest group has %1 users, which is too few.");
        conclusion = Text::tr("To detect a lift of %1, each group needs %2 users. %3")
                         .with(formatExact(100 * plan.lift) + '%', formatCount(needed),
                               smallestGroup > 0 ? verdict.with(formatCount(smallestGroup)) : Text());
        const std::vector<double>& grid = fieldNamed(abFields(), "lift").parameter.grid;
        std::set<double> lifts(grid.begin(), grid.end());
        lifts.insert(plan.lift);
        for (const double lift : lifts) {
            if (plan.deviation || plan.mean * (1 + lift) <= 1) {
                chart.series.front().points.push_back(
                    {lift, sampleSizeForLift(plan.mean, plan.deviation, lift)});
                chart.x.ticks.push_back({lift, formatExact(100 * lift) + '%'});
            }
        }
    } catch (const Error& error) {
        chart.message = error.text();
    }
    if (smallestGroup > 0) {
        chart.series.push_back({.name = Text::tr("Smallest group"),
                                .kind = SeriesKind::Level,
                                .style = neutralStyle,
                                .points = {{plan.lift, static_cast<double>(smallestGroup)}}});
    }
    return {.conclusion = conclusion, .charts = {chart}};
}

Analysis describeAbTest() {
    return {.key = "abtest",
            .label = Text::tr("A/B outcomes"),
            .help = Text::tr("Compares the outcomes of the groups."),
            .optional = true,
            .readsFiles = true,
            .settings = within(&Experiment::abTest, abFields()),
            .run = [](const AnalysisInput& input, const Job& job) {
                const AbPlan& plan = input.experiment.abTest;
                if (plan.log.file.data.empty()) {
                    throw Error(Text::tr("No outcome log has been opened."));
                }
                return resultOf(analyse(readOutcomeLog(plan.log, job), plan.shares, plan.lift, plan.control));
            }};
}

} // namespace recscope
