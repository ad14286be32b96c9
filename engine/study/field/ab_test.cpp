#include "engine/study/field/ab_test.h"

#include "engine/text/strings.h"

namespace recscope {
namespace {

std::vector<const OutcomeGroup*> controlFirst(const OutcomeLog& log, std::string_view control) {
    std::vector<const OutcomeGroup*> groups;
    std::vector<std::string> names;
    for (const OutcomeGroup& group : log.groups) {
        const bool isControl =
            labelKey(names.emplace_back(group.name)) == labelKey(control.empty() ? "control" : control);
        groups.insert(isControl ? groups.begin() : groups.end(), &group);
    }
    if (!control.empty() && labelKey(groups.front()->name) != labelKey(control)) {
        throw Error(
            Text::tr("The log has no group \"%1\". It has: %2.").with(control, commaSeparated(names)));
    }
    return groups;
}

/// Such a group's own variance is no guide: with no buyer at all, it seems to have none.
bool hasRareOutcomes(const OutcomeGroup& group) {
    const auto users = std::ssize(group.outcomes);
    return users >= 30 && users - std::max(std::ranges::count(group.outcomes, 0.0),
                                           std::ranges::count(group.outcomes, 1.0)) <
                              10;
}

} // namespace

double usersForLift(double mean, std::optional<double> deviation, double lift) {
    const double lifted = mean * (1 + lift);
    if (!deviation && lifted > 1) {
        throw UsageError(Text::tr(
            "A rate of yes or no cannot pass 1. For money or counts, give the deviation over users too."));
    }
    return deviation ? usersNeeded(mean * lift, *deviation * *deviation, *deviation * *deviation)
                     : usersNeeded(mean * lift, mean * (1 - mean), lifted * (1 - lifted));
}

AbResult analyse(const OutcomeLog& log, std::span<const double> shares, double lift,
                 std::string_view control) {
    AbResult result{.logName = log.name, .outcome = log.outcome, .lift = lift, .notes = log.notes};
    const std::vector<double> planned = sharesFor(log.groups.size(), shares);
    std::vector<std::size_t> sizes;
    const std::vector<const OutcomeGroup*> sources = controlFirst(log, control);
    for (const OutcomeGroup* source : sources) {
        AbResult::Group& group = result.groups.emplace_back(
            AbResult::Group{source->name, source->rows, {}, planned[sizes.size()]});
        std::ranges::for_each(source->outcomes, [&](double outcome) { group.users.add(outcome); });
        group.meanInterval = meanTest(group.users).interval;
        sizes.push_back(group.users.count());
    }
    result.sizesP = chiSquareP(sizes, planned);
    const Moments& baseline = result.groups.front().users;
    std::vector<Difference*> tested;
    for (std::size_t place = 1; place < sources.size(); ++place) {
        AbResult::Group& group = result.groups[place];
        group.difference = welchTest(group.users, baseline);
        group.lift =
            baseline.mean() > 0 ? std::optional(group.difference->value / baseline.mean()) : std::nullopt;
        group.liftInterval = liftInterval(group.users, baseline);
        if (const Difference pooled = pooledTest(group.users, baseline);
            (hasRareOutcomes(*sources[place]) || hasRareOutcomes(*sources.front())) &&
            pooled.p > group.difference->p) {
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
    correctForMany(tested);
    if (baseline.mean() > 0 && baseline.variance() > 0) {
        result.usersNeeded = usersForLift(baseline.mean(), std::sqrt(baseline.variance()), lift);
    }
    result.perUser = log.perUser;
    return result;
}

} // namespace recscope
