#include "engine/analysis/field/ab_test.h"

#include "engine/text/strings.h"

#include <numeric>

namespace recscope {
namespace {

/// Higher for a name that is more surely the control's.
int controlFit(const OutcomeGroup& group) {
    const auto pointsFor = [&](int points, std::string_view words) {
        return mentionsAny(group.name, words) ? points : 0;
    };
    return (labelKey(group.name) == "control" ? 8 : 0) + pointsFor(4, "control,ctrl,ctl,对照,控制") +
           pointsFor(2, "baseline,base,old,original,default,current,existing,legacy,standard,usual,prod,"
                        "production,before,"
                        "off,no,non,not,without,unexposed,holdout,placebo,champion,旧") -
           pointsFor(1, "treatment,treated,treat,test,new,experiment,experimental,exp,exposed,challenger,"
                        "canary,after,on,with,实验,新");
}

std::vector<const OutcomeGroup*> controlFirst(const OutcomeLog& log, std::string_view control) {
    const auto first =
        control.empty() ? std::ranges::max_element(log.groups, {}, controlFit)
                        : std::ranges::find(log.groups, labelKey(control),
                                            [](const OutcomeGroup& group) { return labelKey(group.name); });
    if (first == log.groups.end()) {
        std::vector<std::string> names;
        std::ranges::transform(log.groups, std::back_inserter(names), &OutcomeGroup::name);
        throw Error(Text::tr("The log has no group \"%1\". Its groups are: %2.")
                        .with(control, commaSeparated(names)));
    }
    std::vector<const OutcomeGroup*> groups{&*first};
    for (const OutcomeGroup& group : log.groups) {
        if (&group != groups.front()) {
            groups.push_back(&group);
        }
    }
    return groups;
}

/// Such a group's own variance is no guide: with no buyer at all, it seems to have none.
bool hasRareOutcomes(std::span<const double> outcomes) {
    const auto users = std::ssize(outcomes);
    return users >= 30 &&
           users - std::max(std::ranges::count(outcomes, 0.0), std::ranges::count(outcomes, 1.0)) < 10;
}

/// 1 for significantly better than the control, −1 for significantly worse, and otherwise 0.
int verdictOn(const AbResult::Group& group) {
    if (!group.corrected || !group.corrected->isSignificant()) {
        return 0;
    }
    return group.corrected->value > 0 ? 1 : -1;
}

AbResult analyseAs(PerUser perUser, const OutcomeLog& log, std::span<const double> shares, double lift,
                   std::string_view control) {
    AbResult result{
        .logName = log.name, .outcome = log.outcome, .perUser = perUser, .lift = lift, .notes = log.notes};
    const std::vector<double> planned = sharesFor(log.groups.size(), shares);
    std::vector<std::size_t> sizes;
    std::vector<bool> rare;
    const std::vector<const OutcomeGroup*> sources = controlFirst(log, control);
    for (const OutcomeGroup* source : sources) {
        AbResult::Group& group = result.groups.emplace_back(AbResult::Group{
            source->name, std::reduce(source->rows.begin(), source->rows.end()), {}, planned[sizes.size()]});
        const std::vector<double> outcomes = source->outcomes(perUser);
        rare.push_back(hasRareOutcomes(outcomes));
        std::ranges::for_each(outcomes, [&](double outcome) { group.users.add(outcome); });
        group.meanInterval = oneSampleTest(group.users).interval;
        sizes.push_back(group.users.count());
    }
    result.sampleRatioP = chiSquareP(sizes, planned);
    const Moments& baseline = result.groups.front().users;
    std::vector<Difference*> tested;
    for (std::size_t place = 1; place < sources.size(); ++place) {
        AbResult::Group& group = result.groups[place];
        group.difference = welchTest(group.users, baseline);
        group.lift =
            baseline.mean() > 0 ? std::optional(group.difference->value / baseline.mean()) : std::nullopt;
        group.liftInterval = liftInterval(group.users, baseline);
        if (const Difference pooled = pooledTest(group.users, baseline);
            (rare[place] || rare.front()) && pooled.p > group.difference->p) {
            group.difference = pooled;
            group.liftInterval.reset();
            result.notes.push_back(
                Text::tr(
                    "Outcomes are too rare for Welch's test, so \"%1\" is tested with a pooled variance.")
                    .with(group.name));
        }
        group.corrected = group.difference;
        tested.push_back(&*group.corrected);
    }
    holmCorrect(tested);
    if (baseline.mean() > 0 && baseline.variance() > 0) {
        result.requiredSampleSize = sampleSizeForLift(baseline.mean(), std::sqrt(baseline.variance()), lift);
    }
    return result;
}

} // namespace

double sampleSizeForLift(double mean, std::optional<double> deviation, double lift) {
    const double lifted = mean * (1 + lift);
    if (!deviation && lifted > 1) {
        throw UsageError(Text::tr("The rate of a yes/no outcome cannot exceed 1. For amounts or counts, also "
                                  "give the standard deviation across users."));
    }
    return deviation ? requiredSampleSize(mean * lift, *deviation * *deviation, *deviation * *deviation)
                     : requiredSampleSize(mean * lift, mean * (1 - mean), lifted * (1 - lifted));
}

AbResult analyse(const OutcomeLog& log, std::span<const double> shares, double lift,
                 std::string_view control) {
    if (log.perUser != PerUser::FromData) {
        return analyseAs(log.perUser, log, shares, lift, control);
    }
    AbResult means = analyseAs(PerUser::Mean, log, shares, lift, control);
    if (!std::ranges::equal(means.groups, analyseAs(PerUser::Sum, log, shares, lift, control).groups, {},
                            verdictOn, verdictOn)) {
        throw Error(Text::tr("The result depends on whether a user's outcome is the sum or the mean of their "
                             "rows, and the column name %1 does not say which. Choose the sum for an amount, "
                             "or the mean for a rate.")
                        .with(log.outcome),
                    Text::tr("Give --outcome sum or --outcome mean."));
    }
    return means;
}

} // namespace recscope
