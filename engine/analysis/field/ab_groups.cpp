#include "engine/analysis/field/ab_groups.h"

#include "engine/analysis/explain/list_export.h"
#include "engine/compute/random.h"

namespace recscope {

std::vector<AbGroup> abGroups(const RunSet& runSet, const AbPlan& plan) {
    std::vector<AbGroup> groups;
    for (std::size_t place = 0; place < runSet.runs.size(); ++place) {
        if (std::ranges::count(plan.without, runSet.runs[place].style) == 0) {
            groups.insert(place == runSet.baseline ? groups.begin() : groups.end(), {{}, runSet.runs[place]});
        }
    }
    if (groups.size() < 2 || groups.size() > 26) {
        throw Error(Text::tr("An A/B test needs 2 to 26 runs, but this one has %1.").with(groups.size()));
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

} // namespace recscope
