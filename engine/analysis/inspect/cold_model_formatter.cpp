#include "engine/analysis/inspect/cold_model_formatter.h"

namespace recscope {

LinkedTable ColdModelFormatter::topics(const Topics& topics, const Entities& items) {
    std::vector<Index> order(topics.count());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(), [&](Index topic) { return topics.share(topic); });
    std::erase_if(order, [&](Index topic) { return topics.share(topic) == 0; });
    LinkedTable linked{
        .subtitle = Text::tr("Each topic's most likely words and most typical items; largest topic first")};
    Texts words;
    Texts titles;
    std::vector<double> shares;
    for (const Index topic : order) {
        const std::vector<Scored> nearest = topics.items(topic, 6);
        words.emplace_back(topics.words(topic, 10));
        titles.push_back(titlesOf(items, nearest));
        shares.push_back(topics.share(topic));
        linked.targets.push_back(nearest.front().index);
    }
    linked.table = {
        Text::tr("Topics"),
        order.size(),
        {countColumn(Text::tr("Topic"), 52, [order](std::size_t row) { return std::size_t{order[row]} + 1; }),
         twoLineColumn(Text::tr("Words"), words, Text::tr("Items"), titles),
         numberColumn(
             Text::tr("Share"), 70, [shares](std::size_t row) { return shares[row]; }, formatPercent,
             Text::tr("The topic's share of all words in all items."))}};
    return linked;
}

LinkedTable ColdModelFormatter::favourites(const UserGroups& groups, const Settings& settings) {
    LinkedTable linked{.subtitle = Text::tr("The items with the highest share of users who have each value")};
    Texts values;
    Texts titles;
    std::vector<std::size_t> users;
    for (const UserGroups::Group& group : groups.all()) {
        const std::vector<Scored> favoured = groups.favourites(group, settings.number("alpha"), 5);
        values.emplace_back(groups.describe(group.values));
        titles.push_back(titlesOf(*groups.training().items, favoured));
        users.push_back(group.users);
        linked.targets.push_back(favoured.front().index);
    }
    linked.table = {Text::tr("Top items by attribute value"),
                    users.size(),
                    {twoLineColumn(Text::tr("Value"), values, Text::tr("Items"), titles),
                     countColumn(Text::tr("Users"), 70, [users](std::size_t row) { return users[row]; })}};
    return linked;
}

Chart ColdModelFormatter::groupSizes(const UserGroups& groups) {
    constexpr std::size_t maxBars = 10;
    std::vector<const UserGroups::Group*> largest;
    std::ranges::transform(groups.all(), std::back_inserter(largest),
                           [](const UserGroups::Group& group) { return &group; });
    std::ranges::stable_sort(largest, std::greater<>(), &UserGroups::Group::users);
    largest.resize(std::min(largest.size(), maxBars));
    Texts names;
    Series bars{.kind = SeriesKind::Bars};
    for (const UserGroups::Group* group : largest) {
        bars.points.push_back({static_cast<double>(group->users), static_cast<double>(names.size())});
        names.emplace_back(groups.describe(group->values));
    }
    return {.id = "model/groups",
            .title = Text::tr("The largest groups"),
            .help = Text::tr("Scores are sums of counts, so a large group outweighs a small one."),
            .x = {.title = Text::tr("Training users"), .style = NumberStyle::Count, .fromZero = true},
            .y = categoryAxis({}, names),
            .series = {bars},
            .message = largest.empty() ? Text::tr("No attribute is in use.") : Text()};
}

Text ColdModelFormatter::replyName(Reply reply) {
    return std::array{Text::tr("Like"), Text::tr("Dislike"), Text::tr("Don't know")}.at(
        static_cast<std::size_t>(reply));
}

LinkedTable ColdModelFormatter::tree(const Interview& interview, const Entities& items,
                                     std::span<const Index> open) {
    LinkedTable linked{.subtitle = Text::tr("Each answer, and what is asked next")};
    // Cells drop plain spaces at their start.
    const Text branch = "│\u2060 \u2060 \u2060 ";
    Texts steps;
    std::vector<std::size_t> users;
    const std::function<void(Index, const Text&, const Text&)> add = [&](Index place, const Text& lead,
                                                                         const Text& indent) {
        const Interview::Node& node = interview.nodes()[place];
        steps.push_back(
            lead + (node.question ? Text::tr("%1?").with(items.title(*node.question)) : Text::tr("done")));
        users.push_back(node.users);
        linked.targets.push_back(place);
        if (node.question && (open.empty() || std::ranges::count(open, place) > 0)) {
            for (const Reply reply : {Reply::Like, Reply::Dislike, Reply::Unknown}) {
                add(node.child(reply), indent + replyName(reply) + " → ", indent + branch);
            }
        }
    };
    add(0, {}, branch);
    linked.table = {Text::tr("Interview tree"),
                    users.size(),
                    {textColumn(Text::tr("Answer and next question"), ColumnKind::Text, steps),
                     countColumn(
                         Text::tr("Users"), 64, [users](std::size_t row) { return users[row]; },
                         Text::tr("The number of training users who would give this answer."))}};
    return linked;
}

} // namespace recscope
