#include "engine/study/field/ab_test.h"

#include "engine/compute/random.h"
#include "engine/study/list_export.h"
#include "engine/text/strings.h"

namespace recscope {
namespace {

/// They add up to 1.
std::vector<double> sharesFor(std::size_t groups, std::span<const double> given) {
    if (!given.empty() && given.size() != groups) {
        throw Error(
            Text::tr(
                "There are %1 groups and %2 shares. Give one share for each, the control's first, or none.")
                .with(groups, given.size()));
    }
    std::vector<double> shares =
        given.empty() ? std::vector<double>(groups, 1) : std::vector(given.begin(), given.end());
    const double sum = std::reduce(shares.begin(), shares.end());
    std::ranges::for_each(shares, [sum](double& share) { share /= sum; });
    return shares;
}

std::vector<const OutcomeGroup*> controlFirst(const OutcomeLog& log, std::string_view control) {
    std::vector<const OutcomeGroup*> groups;
    std::vector<std::string> names;
    for (const OutcomeGroup& group : log.groups) {
        const bool isControl =
            caseFolded(names.emplace_back(group.name)) == caseFolded(control.empty() ? "control" : control);
        groups.insert(isControl ? groups.begin() : groups.end(), &group);
    }
    if (!control.empty() && caseFolded(groups.front()->name) != caseFolded(control)) {
        throw Error(
            Text::tr("The log has no group \"%1\". It has: %2.").with(control, commaSeparated(names)));
    }
    return groups;
}

} // namespace

std::vector<AbGroup> abGroups(const Lineup& lineup, const AbPlan& plan) {
    std::vector<AbGroup> groups;
    for (std::size_t place = 0; place < lineup.runs.size(); ++place) {
        if (std::ranges::count(plan.without, lineup.runs[place].style) == 0) {
            groups.insert(place == lineup.baseline ? groups.begin() : groups.end(), {{}, lineup.runs[place]});
        }
    }
    if (groups.size() < 2 || groups.size() > 26) {
        throw Error(Text::tr("An A/B test needs from 2 to 26 runs, and has %1.").with(groups.size()));
    }
    const std::vector<double> shares = sharesFor(groups.size(), plan.shares);
    for (std::size_t place = 0; place < groups.size(); ++place) {
        groups[place].name = place == 0 ? "control" : std::string(1, static_cast<char>('a' + place));
        groups[place].share = shares[place];
    }
    return groups;
}

std::size_t groupOfUser(std::string_view salt, std::string_view id, std::span<const AbGroup> groups) {
    double left = unitShare(Key().with(salt).with(id).low());
    std::size_t place = 0;
    while (place + 1 < groups.size() && (left -= groups[place].share) >= 0) {
        ++place;
    }
    return place;
}

std::vector<std::size_t> groupSizes(const Pipeline& serving, std::string_view salt,
                                    std::span<const AbGroup> groups, const Job& job) {
    std::vector<std::size_t> sizes(groups.size());
    for (const Index user : usersOf(*serving.fold(0, job))) {
        ++sizes[groupOfUser(salt, serving.dataset().users->ids[user], groups)];
    }
    return sizes;
}

std::string groupListsCsv(const Pipeline& serving, std::string_view salt, std::span<const AbGroup> groups,
                          const Job& job) {
    const Dataset& dataset = serving.dataset();
    std::ranges::for_each(groups, [&](const AbGroup& group) { serving.require(group.named.run); });
    std::string csv = "group,run," + std::string(listCsvHeader);
    for (std::size_t place = 0; place < groups.size(); ++place) {
        const std::vector<std::string> leading{groups[place].name, groups[place].named.name.english()};
        for (const std::string& rows : formatLists(
                 serving, {groups[place].named.run}, 0, job.part(place, groups.size()),
                 [&](Index user, std::span<const ExplainedItem> list) {
                     return listCsv(dataset.users->ids[user], list, *dataset.items, leading);
                 },
                 [&](Index user) { return groupOfUser(salt, dataset.users->ids[user], groups) == place; })) {
            csv += rows;
        }
    }
    return csv;
}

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
    for (const OutcomeGroup* source : controlFirst(log, control)) {
        AbResult::Group& group = result.groups.emplace_back(
            AbResult::Group{source->name, source->rows, {}, planned[sizes.size()]});
        std::ranges::for_each(source->outcomes, [&](double outcome) { group.users.add(outcome); });
        group.meanInterval = meanTest(group.users).interval;
        sizes.push_back(group.users.count());
    }
    result.sizesP = chiSquareP(sizes, planned);
    const Moments& baseline = result.groups.front().users;
    std::vector<Difference*> tested;
    for (AbResult::Group& group : std::span(result.groups).subspan(1)) {
        group.corrected = group.difference = welchTest(group.users, baseline);
        group.lift =
            baseline.mean() > 0 ? std::optional(group.difference->value / baseline.mean()) : std::nullopt;
        group.liftInterval = liftInterval(group.users, baseline);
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
