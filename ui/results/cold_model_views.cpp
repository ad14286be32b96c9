#include "ui/results/cold_model_views.h"

#include "engine/models/content/lda.h"
#include "engine/models/profile/user_groups.h"
#include "ui/common/wording.h"
#include "ui/results/metric_parts.h"
#include "ui/widgets/columns.h"

namespace recscope::ui {

LinkedTable ColdModelViews::topics(const Topics& topics, const Entities& items) {
    std::vector<Index> order(topics.count());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(), [&](Index topic) { return topics.share(topic); });
    std::erase_if(order, [&](Index topic) { return topics.share(topic) == 0; });
    LinkedTable linked{
        .subtitle =
            tr("Each by its likeliest words, with the items that are most about it; the largest first")};
    QStringList words;
    QStringList titles;
    std::vector<double> shares;
    for (const Index topic : order) {
        const std::vector<Scored> nearest = topics.items(topic, 6);
        words << shown(topics.words(topic, 10));
        titles << titlesOf(items, nearest);
        shares.push_back(topics.share(topic));
        linked.targets.push_back(nearest.front().index);
    }
    linked.table = {
        tr("Topics"),
        order.size(),
        {countColumn(tr("Topic"), 52, [order](std::size_t row) { return std::size_t{order[row]} + 1; }),
         twoLineColumn(tr("Words"), words, tr("Items"), titles),
         numberColumn(
             tr("Share"), 70, [shares](std::size_t row) { return shares[row]; }, formatPercent,
             tr("Of all words in all items."))}};
    return linked;
}

LinkedTable ColdModelViews::favourites(const UserGroups& groups, const Settings& settings) {
    LinkedTable linked{.subtitle = tr("The items whose users most often have the value")};
    QStringList values;
    QStringList titles;
    std::vector<std::size_t> users;
    for (const UserGroups::Group& group : groups.all()) {
        const std::vector<Scored> favoured = groups.favourites(group, settings.number("alpha"), 5);
        values << shown(groups.describe(group.values));
        titles << titlesOf(*groups.training().items, favoured);
        users.push_back(group.users);
        linked.targets.push_back(favoured.front().index);
    }
    linked.table = {tr("What each value favours"),
                    users.size(),
                    {twoLineColumn(tr("Value"), values, tr("Items"), titles),
                     countColumn(tr("Users"), 70, [users](std::size_t row) { return users[row]; })}};
    return linked;
}

ChartData ColdModelViews::groupSizes(const UserGroups& groups) {
    constexpr std::size_t mostBars = 10;
    std::vector<const UserGroups::Group*> largest;
    std::ranges::transform(groups.all(), std::back_inserter(largest),
                           [](const UserGroups::Group& group) { return &group; });
    std::ranges::stable_sort(largest, std::greater<>(), &UserGroups::Group::users);
    largest.resize(std::min(largest.size(), mostBars));
    QStringList names;
    SeriesData bars{.kind = SeriesKind::Bars};
    for (const UserGroups::Group* group : largest) {
        bars.points.push_back({static_cast<double>(group->users), static_cast<double>(names.size())});
        names << shown(groups.describe(group->values));
    }
    return {.id = "model/groups",
            .title = tr("The largest groups"),
            .help = tr("Scores are sums of counts, so a large group outweighs a small one."),
            .x = {.title = tr("Training users"), .style = NumberStyle::Count, .fromZero = true},
            .y = categoryAxis({}, names),
            .series = {bars},
            .message = largest.empty() ? tr("No attribute is in use.") : QString()};
}

QString ColdModelViews::replyName(Reply reply) {
    return std::array{tr("Like"), tr("Dislike"), tr("Don't know")}.at(static_cast<std::size_t>(reply));
}

LinkedTable ColdModelViews::tree(const Interview& interview, const Entities& items,
                                 std::span<const Index> open) {
    LinkedTable linked{.subtitle = tr("Each answer, and what is asked next")};
    // Cells drop plain spaces at their start.
    const QString branch = QString("│") + QChar(0x2060) + " " + QChar(0x2060) + " " + QChar(0x2060) + " ";
    QStringList steps;
    std::vector<std::size_t> users;
    const std::function<void(Index, const QString&, const QString&)> add =
        [&](Index place, const QString& lead, const QString& indent) {
            const Interview::Node& node = interview.nodes()[place];
            steps << lead + (node.question ? tr("%1?").arg(shown(items.title(*node.question))) : tr("done"));
            users.push_back(node.users);
            linked.targets.push_back(place);
            if (node.question && (open.empty() || std::ranges::count(open, place) > 0)) {
                for (const Reply reply : {Reply::Like, Reply::Dislike, Reply::Unknown}) {
                    add(node.child(reply), indent + replyName(reply) + " → ", indent + branch);
                }
            }
        };
    add(0, {}, branch);
    linked.table = {tr("The interview's tree"),
                    users.size(),
                    {textColumn(tr("Answer and next question"), ColumnKind::Text, steps),
                     countColumn(
                         tr("Users"), 64, [users](std::size_t row) { return users[row]; },
                         tr("The training users who would answer so."))}};
    return linked;
}

} // namespace recscope::ui
