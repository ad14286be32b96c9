#include "engine/analysis/explore/data_charts.h"

namespace recscope {
namespace {

/// More would only be slower to draw. The tables have every user and item.
constexpr std::size_t maxPoints = 20'000;

/// Counted from 0. Of a long line, the steps between them are far below a pixel on any axis.
std::vector<std::size_t> drawnRanks(std::size_t count) {
    std::vector<std::size_t> ranks;
    for (std::size_t rank = 0; rank + 1 < count; rank += count > maxPoints ? 1 + rank / 2000 : 1) {
        ranks.push_back(rank);
    }
    ranks.resize(std::min(count, ranks.size() + 1), count - 1);
    return ranks;
}

Chart withRankedRows(Chart chart, const SideProfile& side, const std::function<Text(Index)>& name) {
    chart.x.kind = chart.y.kind = AxisKind::Logarithmic;
    chart.x.style = chart.y.style = NumberStyle::Count;
    chart.clickable = true;
    Series rows{.kind = side.ranked.size() > 30 ? SeriesKind::Line : SeriesKind::Curve};
    for (const std::size_t rank : drawnRanks(side.ranked.size())) {
        const Index index = side.ranked[rank];
        rows.points.push_back(
            {static_cast<double>(rank + 1), static_cast<double>(side.rows[index]), name(index), index});
    }
    const auto last = static_cast<double>(side.ranked.size());
    chart.series.push_back(std::move(rows));
    if (side.zipf) {
        const auto [exponent, scale] = *side.zipf;
        // The fit follows the many in the tail, and may pass far above the head. It is drawn from where it
        // comes in.
        const double ceiling = 2 * static_cast<double>(side.rows[side.ranked.front()]);
        const double first = scale > ceiling ? std::pow(scale / ceiling, 1 / exponent) : 1;
        chart.series.push_back({.name = Text::tr("Zipf fit"),
                                .kind = SeriesKind::Line,
                                .style = neutralStyle,
                                .points = {{first, scale * std::pow(first, -exponent)},
                                           {last, scale * std::pow(last, -exponent)}},
                                .dashed = true});
        chart.subtitle = Text::tr("Zipf exponent %1").with(formatFixed(exponent, 2));
    }
    return chart;
}

Text periodName(double milliseconds) {
    const double days = milliseconds / millisecondsPerDay;
    if (days >= 1) {
        return days == 1 ? Text::tr("per day") : Text::tr("per %1 days").with(formatCount(days));
    }
    if (milliseconds == 1000) {
        return Text::tr("per second");
    }
    return milliseconds == 60'000 ? Text::tr("per minute") : Text::tr("per hour");
}

} // namespace

Chart DataCharts::needing(DataRequirement need, Chart chart) const {
    chart.message = pipeline_.unmetRequirement(Text::tr("This chart"), need);
    if (!chart.message.empty()) {
        chart.subtitle = {};
    }
    return chart;
}

Chart DataCharts::itemPopularity() const {
    return withRankedRows({.id = "data/item_popularity",
                           .title = Text::tr("Item popularity"),
                           .help = Text::tr("Each item's number of interactions against its popularity rank. "
                                            "The steeper the line, the more a few items dominate."),
                           .x = {Text::tr("Item rank")},
                           .y = {Text::tr("Interactions")}},
                          profile_.items, [&](Index item) { return pipeline_.dataset().items->title(item); });
}

Chart DataCharts::userActivity() const {
    return withRankedRows({.id = "data/user_activity",
                           .title = Text::tr("User activity"),
                           .help = Text::tr("Each user's number of interactions against their activity rank. "
                                            "The steeper the line, the more a few users dominate."),
                           .x = {Text::tr("User rank")},
                           .y = {Text::tr("Interactions")}},
                          profile_.users, [&](Index user) {
                              return Text::tr("User %1").with(pipeline_.dataset().users->ids[user]);
                          });
}

Chart DataCharts::longTail() const {
    const SideProfile& items = profile_.items;
    const auto count = static_cast<double>(items.ranked.size());
    const auto rows = static_cast<double>(profile_.summary.extent.rows);
    Series cumulative{.kind = SeriesKind::Line, .points = {{0, 0}}};
    std::vector<double> shares{0};
    std::size_t sum = 0;
    for (const Index item : items.ranked) {
        sum += items.rows[item];
        shares.push_back(static_cast<double>(sum) / rows);
    }
    for (const std::size_t rank : drawnRanks(items.ranked.size())) {
        cumulative.points.push_back({static_cast<double>(rank + 1) / count, shares[rank + 1]});
    }
    const double headShare = shares[items.ranked.size() / 5];
    return {
        .id = "data/long_tail",
        .title = Text::tr("The long tail"),
        .subtitle =
            Text::tr("Gini %1; the top 20% of items have %2 of the interactions")
                .with(items.gini ? formatFixed(*items.gini, 2) : "–", formatFixed(100 * headShare, 0) + '%'),
        .help =
            Text::tr("The cumulative share of interactions that goes to the most popular items. If all items "
                     "were equally popular, the curve would be the dashed diagonal and the Gini index 0."),
        .x = {.title = Text::tr("Items, most popular first"),
              .style = NumberStyle::Percent,
              .fromZero = true},
        .y = {.title = Text::tr("Share of interactions"), .style = NumberStyle::Percent, .fromZero = true},
        .series = {std::move(cumulative),
                   {.kind = SeriesKind::Line,
                    .style = neutralStyle,
                    .points = {{0, 0, Text::tr("Perfect equality")}, {1, 1, Text::tr("Perfect equality")}},
                    .dashed = true}}};
}

Chart DataCharts::events() const {
    constexpr std::size_t maxKinds = 8;
    const std::vector<EventCount>& kinds = profile_.summary.events;
    Chart chart{
        .id = "data/events",
        .title = Text::tr("Events"),
        .subtitle = kinds.size() > maxKinds ? Text::tr("the most common in the file")
                                            : Text::tr("in the file, before any filter"),
        .help = Text::tr(
            "Every event counts as positive feedback. Choose the event to predict in the split settings."),
        .x = countAxis(Text::tr("Interactions")),
        .y = {.kind = AxisKind::Categories},
        .series = {{.kind = SeriesKind::Bars}}};
    for (const EventCount& kind : std::span(kinds).first(std::min(kinds.size(), maxKinds))) {
        const auto place = static_cast<double>(chart.y.ticks.size());
        chart.y.ticks.push_back({place, kind.name});
        chart.series.front().points.push_back({static_cast<double>(kind.rows), place});
    }
    return chart;
}

Chart DataCharts::ratings() const {
    if (!pipeline_.dataset().hasRatings && !profile_.summary.events.empty()) {
        return events();
    }
    Chart chart{.id = "data/ratings",
                .title = Text::tr("Ratings"),
                .help = Text::tr("How often each rating was given. Every rating counts as positive feedback, "
                                 "however low, unless the minimum rating removes it."),
                .x = {Text::tr("Rating")},
                .y = countAxis(Text::tr("Interactions")),
                .series = {columnsOf(profile_.ratings)}};
    if (profile_.summary.ratings) {
        chart.subtitle = Text::tr("mean %1").with(formatFixed(profile_.summary.ratings->mean, 2));
        std::size_t unrated = profile_.summary.extent.rows;
        for (const Bin& bin : profile_.ratings) {
            unrated -= bin.count;
        }
        chart.subtitle =
            chart.subtitle +
            (unrated > 0 ? Text::tr("; interactions without a rating: %1").with(unrated) : Text());
    }
    if (Series& series = chart.series.front(); series.columnWidth == 0) {
        series.columnWidth = 1;
        chart.x.kind = AxisKind::Categories;
        for (ChartPoint& point : series.points) {
            const auto place = static_cast<double>(chart.x.ticks.size());
            chart.x.ticks.push_back({place, formatExact(std::exchange(point.x, place))});
        }
    }
    return needing(DataRequirement::Ratings, std::move(chart));
}

Chart DataCharts::categories() const {
    constexpr std::size_t maxShown = 20;
    const std::span<const CategoryUse> uses =
        std::span(profile_.categories).first(std::min(maxShown, profile_.categories.size()));
    Chart chart{
        .id = "data/categories",
        .title = Text::tr("Categories"),
        .help = Text::tr(
            "The share of interactions and of items in each category. An item can have several categories."),
        .x = {.title = Text::tr("Share in the category"), .style = NumberStyle::Percent, .fromZero = true},
        .y = {.kind = AxisKind::Categories},
        .series = {{.name = Text::tr("Interactions"), .kind = SeriesKind::Bars},
                   {.name = Text::tr("Items"), .kind = SeriesKind::Bars, .style = neutralStyle}}};
    for (const CategoryUse& use : uses) {
        const auto place = static_cast<double>(chart.y.ticks.size());
        chart.y.ticks.push_back({place, pipeline_.categories()->labels[use.category]});
        chart.series[0].points.push_back({use.shareOfInteractions, place});
        chart.series[1].points.push_back({use.shareOfItems, place});
    }
    if (!uses.empty()) {
        const Text name = pipeline_.categories()->name;
        chart.subtitle =
            uses.size() == profile_.categories.size()
                ? name
                : Text::tr("%1: top %2 of %3")
                      .with(name, formatCount(uses.size()), formatCount(profile_.categories.size()));
    }
    return needing(DataRequirement::Categories, std::move(chart));
}

Chart DataCharts::activityOverTime() const {
    const Series series = columnsOf(profile_.periods);
    return needing(
        DataRequirement::Times,
        {.id = "data/time",
         .title = Text::tr("Interactions over time"),
         .subtitle = periodName(series.columnWidth),
         .help = Text::tr(
             "When the interactions took place, including repeats. Bursts and gaps affect a temporal split."),
         .x = {.title = Text::tr("Time (UTC)"), .style = NumberStyle::Date},
         .y = countAxis(Text::tr("Interactions")),
         .series = {series}});
}

Chart DataCharts::activityAgainstPopularity() const {
    Series users{.kind = SeriesKind::Dots};
    users.points.reserve(profile_.users.ranked.size());
    const std::vector<Index>& ranked = profile_.users.ranked;
    const std::size_t step = (ranked.size() + maxPoints - 1) / maxPoints;
    for (std::size_t rank = 0; rank < ranked.size(); rank += step) {
        const Index user = ranked[rank];
        users.points.push_back({static_cast<double>(profile_.users.rows[user]),
                                profile_.itemPopularityByUser[user],
                                Text::tr("User %1").with(pipeline_.dataset().users->ids[user]), user});
    }
    return {
        .id = "data/activity_popularity",
        .title = Text::tr("Activity vs. popularity"),
        .subtitle = step > 1 ? Text::tr("one dot per %1 users").with(step) : Text::tr("one dot per user"),
        .help = Text::tr(
            "Each user's number of interactions against the mean popularity of their items, measured as ln(1 "
            "+ interactions). A downward trend means that active users go further into the long tail."),
        .x = {.title = Text::tr("Interactions per user"),
              .kind = AxisKind::Logarithmic,
              .style = NumberStyle::Count},
        .y = {Text::tr("Item popularity")},
        .series = {std::move(users)},
        .clickable = true};
}

Chart DataCharts::tasteDiversity() const {
    return needing(
        DataRequirement::Categories,
        {.id = "data/taste",
         .title = Text::tr("Taste diversity"),
         .subtitle = Text::tr("higher means broader taste"),
         .help = Text::tr("The entropy of each user's category distribution. It is 0 for a single category."),
         .x = {Text::tr("Category entropy")},
         .y = countAxis(Text::tr("Users")),
         .series = {columnsOf(profile_.tasteDiversity)}});
}

} // namespace recscope
