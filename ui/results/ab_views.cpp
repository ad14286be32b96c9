#include "ui/results/ab_views.h"

#include "ui/common/theme.h"
#include "ui/results/metric_parts.h"
#include "ui/results/phrases.h"
#include "ui/widgets/columns.h"

namespace recscope::ui {
namespace {

QString liftText(double lift) {
    return (lift < 0 ? "−" : "+") + formatFixed(100 * std::abs(lift), 1) + '%';
}

QString liftSpan(const Interval& interval) {
    return AbViews::tr("%1 to %2").arg(liftText(interval.low), liftText(interval.high));
}

QString meanText(double mean) {
    return formatFixed(mean, std::abs(mean) >= 1 ? 2 : 4);
}

QString groupVerdict(const AbResult::Group& group, const QString& control) {
    const QString name = shown(group.name);
    if (!group.corrected->p) {
        return AbViews::
            tr("“%1” cannot be tested against “%2”: that takes two users in each, and outcomes that vary.")
                .arg(name, control);
    }
    const QString size = group.lift && group.liftInterval
                             ? AbViews::tr("%1, with a 95% interval of %2")
                                   .arg(liftText(*group.lift), liftSpan(*group.liftInterval))
                             : AbViews::tr("a difference of %1").arg(formatNumber(group.difference->value));
    if (!group.corrected->isClear()) {
        return AbViews::tr("“%1” is not clearly different from “%2” (%3).").arg(name, control, size);
    }
    return (group.difference->value > 0 ? AbViews::tr("“%1” is clearly above “%2”: %3.")
                                        : AbViews::tr("“%1” is clearly below “%2”: %3."))
        .arg(name, control, size);
}

} // namespace

QString AbViews::conclusion() const {
    constexpr std::size_t mostNamed = 3;
    std::vector<AbResult::Group> others(result_.groups.begin() + 1, result_.groups.end());
    std::ranges::stable_sort(others, {},
                             [](const AbResult::Group& group) { return group.corrected->p.value_or(2); });
    QStringList sentences;
    if (result_.sizesOff()) {
        sentences << tr("Do not rely on this test until its group sizes are explained.");
    }
    for (const AbResult::Group& group : std::span(others).first(std::min(others.size(), mostNamed))) {
        sentences << groupVerdict(group, shown(result_.groups.front().name));
    }
    if (result_.usersNeeded) {
        sentences << tr("To see a lift of %1 with 80% power, each group needs %2 users.")
                         .arg(formatExact(100 * result_.lift) + '%', formatCount(*result_.usersNeeded));
    }
    return sentences.join(' ');
}

QStringList AbViews::cautions() const {
    return result_.sizesOff()
               ? QStringList{tr("The groups' sizes are off their planned shares (chi-square p %1). Either "
                                "the shares were others, or users were lost on one side.")
                                 .arg(Phrases::pValue(result_.sizesP))}
               : QStringList();
}

Table AbViews::table() const {
    const auto groups = std::make_shared<const std::vector<AbResult::Group>>(result_.groups);
    const double everyone = std::transform_reduce(
        groups->begin(), groups->end(), 0.0, std::plus<>(),
        [](const AbResult::Group& group) { return static_cast<double>(group.users.count()); });
    Column users =
        countColumn(tr("Users"), 0, [groups](std::size_t row) { return (*groups)[row].users.count(); });
    addDetailNumber(users, tr("planned share"),
                    [groups](std::size_t row) { return (*groups)[row].plannedShare; });
    Column mean = numberColumn(
        tr("Mean"), 0, [groups](std::size_t row) { return (*groups)[row].users.mean(); }, meanText,
        tr("Over the group's users, each of whom counts once."));
    addDetailInterval(mean, [groups](std::size_t row) { return (*groups)[row].meanInterval; });
    Column lift = numberColumn(
        tr("Lift"), 0, [groups](std::size_t row) { return (*groups)[row].lift; }, liftText,
        tr("The group's mean over the control's, less 1."));
    addDetailInterval(lift, [groups](std::size_t row) { return (*groups)[row].liftInterval; });
    Table table{
        tr("Outcomes by group"),
        groups->size(),
        {{.title = tr("Group"),
          .text = [groups](std::size_t row) { return shown((*groups)[row].name); },
          .leastWidth = 70},
         withDetail(users, tr("share"),
                    [groups, everyone](std::size_t row) {
                        return tr("%1, planned %2")
                            .arg(formatPercent(static_cast<double>((*groups)[row].users.count()) / everyone),
                                 formatPercent((*groups)[row].plannedShare));
                    }),
         withDetail(mean, tr("95% interval"),
                    [groups](std::size_t row) {
                        const std::optional<Interval>& interval = (*groups)[row].meanInterval;
                        return interval
                                   ? tr("%1 to %2").arg(meanText(interval->low), meanText(interval->high))
                                   : QString();
                    }),
         withDetail(lift, tr("95% interval"),
                    [groups](std::size_t row) {
                        return (*groups)[row].liftInterval ? liftSpan(*(*groups)[row].liftInterval)
                                                           : QString();
                    }),
         numberColumn(
             tr("p"), 76,
             [groups](std::size_t row) { return (*groups)[row].difference.value_or(Difference()).p; },
             Phrases::pValue, tr("Welch's t-test against the control."))}};
    table.columns[1].leastWidth = 150;
    if (groups->size() > 2) {
        table.columns.push_back(numberColumn(
            tr("Holm's p"), 80,
            [groups](std::size_t row) { return (*groups)[row].corrected.value_or(Difference()).p; },
            Phrases::pValue, tr("Corrected for the number of groups. The verdict goes by this.")));
    }
    return table;
}

QString AbViews::legend() const {
    return (result_.perUser == PerUser::Sum ? tr("%1: each user's sum of %2. Sizes against the plan: p %3.")
                                            : tr("%1: each user's mean of %2. Sizes against the plan: p %3."))
        .arg(shown(result_.logName), shown(result_.outcome), Phrases::pValue(result_.sizesP));
}

ChartData AbViews::chart() const {
    QStringList names;
    SeriesData bars{.kind = SeriesKind::Bars, .style = neutralStyle};
    for (const AbResult::Group& group : result_.groups) {
        bars.points.push_back({.x = group.users.mean(),
                               .y = static_cast<double>(names.size()),
                               .interval = chartInterval(group.meanInterval)});
        names << shown(group.name);
    }
    return {.id = "field/abtest",
            .title = tr("Mean outcome by group"),
            .subtitle = tr("with 95% intervals"),
            .provenance = legend(),
            .x = {.title =
                      (result_.perUser == PerUser::Sum ? tr("A user's sum of %1") : tr("A user's mean of %1"))
                          .arg(shown(result_.outcome)),
                  .fromZero = true},
            .y = categoryAxis({}, names),
            .series = {bars}};
}

} // namespace recscope::ui
