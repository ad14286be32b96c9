#include "engine/analysis/inspect/insight_views.h"

#include "engine/models/latent/item_factors.h"
#include "engine/models/rating/user_tree.h"
#include "engine/results/chart.h"
#include "engine/results/table.h"

namespace recscope {
namespace {

Text subjectName(const Training& training, bool ofUsers, Index index) {
    return ofUsers ? Text::tr("User %1").with(training.users->ids[index]) : training.items->title(index);
}

Chart epochChart(Chart chart, const Run& training, std::span<const EpochPoint> points,
                 const std::function<std::optional<double>(const EpochPoint&)>& valueOf) {
    const std::size_t epochs = training.model.settings.count("epochs");
    chart.x = {.title = Text::tr("Epoch"), .style = NumberStyle::Count};
    chart.cursor = static_cast<double>(epochs);
    chart.partial = points.size() < epochs;
    chart.clickable = true;
    Series& series =
        chart.series.emplace_back(Series{.kind = epochs > 30 ? SeriesKind::Line : SeriesKind::Curve});
    for (const EpochPoint& point : points) {
        if (const std::optional<double> value = valueOf(point)) {
            series.points.push_back({static_cast<double>(point.epoch), *value});
        }
    }
    return chart;
}

/// Dots of a score against the training rows of its user or item.
Chart againstRows(Chart chart, const Training& training, bool ofUsers, std::span<const Scored> scores) {
    chart.x = {
        .title = Text::tr("Training rows"), .kind = AxisKind::Logarithmic, .style = NumberStyle::Count};
    chart.subtitle = ofUsers ? Text::tr("a dot for each user") : Text::tr("a dot for each item");
    chart.clickable = true;
    Series& dots = chart.series.emplace_back(Series{.kind = SeriesKind::Dots});
    for (const auto [index, score] : scores) {
        const std::size_t rows = (ofUsers ? training.byUser : training.byItem).length(index);
        dots.points.push_back({static_cast<double>(rows), static_cast<double>(score),
                               subjectName(training, ofUsers, index), index});
    }
    return chart;
}

/// `scores` belong to the insight, which the columns keep alive.
LinkedTable scoreTable(const std::shared_ptr<const Insight>& insight, std::span<const Scored> scores,
                       bool ofUsers, const Text& title, const Text& scoreTitle,
                       std::string (*format)(double)) {
    const Training& training = *insight->fold->training;
    const Column score = barColumn(numberColumn(
        scoreTitle, 200, [insight, scores](std::size_t row) { return asWritten(scores[row].score); },
        format));
    LinkedTable linked{
        .table =
            {title,
             scores.size(),
             {{.title = ofUsers ? Text::tr("User") : Text::tr("Title"),
               .kind = ColumnKind::Link,
               .text = [insight, &training, scores, ofUsers](
                           std::size_t row) { return subjectName(training, ofUsers, scores[row].index); }},
              score,
              countColumn(Text::tr("Training rows"), 110,
                          [insight, &training, scores, ofUsers](std::size_t row) {
                              return (ofUsers ? training.byUser : training.byItem).length(scores[row].index);
                          })}},
        .leadsToUsers = ofUsers};
    std::ranges::transform(scores, std::back_inserter(linked.targets), &Scored::index);
    return linked;
}

} // namespace

Chart InsightViews::loss(const Run& training, std::span<const EpochPoint> points) {
    return epochChart(
        {.id = "model/loss",
         .title = Text::tr("Training loss"),
         .subtitle = Text::tr("lower fits the training rows better"),
         .help =
             Text::tr("What training minimises, by epoch. It keeps falling even once the model overfits."),
         .y = {training.model.method->loss}},
        training, points, &EpochPoint::loss);
}

Chart InsightViews::validation(const Run& training, std::span<const EpochPoint> points) {
    const Metric& metric = validationMetricOf(training);
    Chart chart = epochChart(
        {.id = "model/validation/" + metric.key,
         .title = Text::tr("%1 in validation").with(metric.label),
         .subtitle = metric.direction,
         .help = Text::tr("From a second fit on part of the training rows, judged on the rest of them "
                          "and never on the test rows. "
                          "With fewer rows on both sides it reads worse than on Tune. Click a point to "
                          "stop training there."),
         .y = {.title = metric.label,
               .style = metric.unit == Unit::Share ? NumberStyle::Percent : NumberStyle::Plain}},
        training, points, &EpochPoint::validation);
    const std::vector<ChartPoint>& values = chart.series.front().points;
    if (!values.empty() && !chart.partial) {
        const double sign = metric.better == Better::Higher ? 1 : -1;
        const ChartPoint best =
            std::ranges::max(values, {}, [&](const ChartPoint& point) { return sign * point.y; });
        const bool flat =
            values.size() > 1 && std::ranges::count(values, best.y, &ChartPoint::y) == std::ssize(values);
        chart.subtitle = flat ? Text::tr("training changes nothing that this split judges")
                              : Text::tr("%1; best in epoch %2").with(chart.subtitle, formatCount(best.x));
    } else if (!chart.partial) {
        chart.message = Text::tr("The training rows, split again in this way, leave nothing to validate on.");
    }
    return chart;
}

Chart InsightViews::map(const Insight& insight, bool ofUsers) {
    const FactorMap& map = ofUsers ? *insight.userMap : *insight.itemMap;
    const bool byCluster = ofUsers && insight.clustering;
    const Text plainTitle = ofUsers ? Text::tr("Map of the users") : Text::tr("Map of the items");
    const auto axis = [&](std::size_t index) {
        return Axis{Text::tr("Component %1 (%2)")
                        .with(index + 1)
                        .with(formatFixed(100 * map.variance.at(index), 0) + '%')};
    };
    Chart chart{.id = ofUsers ? "model/user_map" : "model/item_map",
                .title = byCluster ? Text::tr("Users by cluster") : plainTitle,
                .subtitle = map.points.size() < map.total
                                ? Text::tr("the %1 with the most rows").with(formatCount(map.points.size()))
                                : Text(),
                .help =
                    Text::tr("The two directions in which the factors differ most, each with its share of "
                             "their variance. Users are "
                             "coloured by their cluster or their largest category, and items by the rarest "
                             "of the categories shown."),
                .x = axis(0),
                .y = axis(1),
                .clickable = true};
    for (const Text& group : map.groups) {
        chart.series.push_back(
            {.name = group, .kind = SeriesKind::Dots, .style = groupStyle(chart.series.size())});
    }
    chart.series.push_back({.name = map.groups.empty() ? Text() : Text::tr("Other"),
                            .kind = SeriesKind::Dots,
                            .style = map.groups.empty() ? primaryStyle : neutralStyle});
    for (const FactorMap::Point& point : map.points) {
        Series& series = chart.series[point.group.value_or(map.groups.size())];
        const Text name = subjectName(*insight.fold->training, ofUsers, point.index);
        const Text group = byCluster ? Text::tr("cluster %1").with(series.name) : series.name;
        series.points.push_back(
            {point.x, point.y, point.group ? Text::tr("%1, %2").with(name, group) : name, point.index});
    }
    std::erase_if(chart.series, [](const Series& series) { return series.points.empty(); });
    return chart;
}

LinkedTable InsightViews::classes(const Insight& insight) {
    const std::vector<LatentClass>& classes = insight.model->as<FactorModel>()->factors().classes();
    std::vector<std::size_t> order(classes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(),
                             [&](std::size_t factor) { return classes[factor].strength; });
    const Entities& items = *insight.fold->training->items;
    LinkedTable linked{
        .subtitle = Text::tr("Each by its highest items, with its lowest under them; the strongest first")};
    Texts highest;
    Texts lowest;
    for (const std::size_t factor : order) {
        highest.push_back(titlesOf(items, classes[factor].highest));
        lowest.push_back(titlesOf(items, classes[factor].lowest));
        linked.targets.push_back(classes[factor].highest.front());
    }
    linked.table = {Text::tr("Latent classes"),
                    order.size(),
                    {countColumn(Text::tr("Class"), 52, [order](std::size_t row) { return order[row] + 1; }),
                     twoLineColumn(Text::tr("Highest items"), highest, Text::tr("Lowest items"), lowest)}};
    return linked;
}

LinkedTable InsightViews::clusters(const Insight& insight, bool hasCategories) {
    const Text noLeaning = hasCategories ? Text::tr("No leaning to a category")
                                         : Text::tr("Taste needs an item file with categories");
    LinkedTable linked{.subtitle =
                           insight.clusters.size() < insight.clustering->count()
                               ? Text::tr("The largest %1 of %2")
                                     .with(formatCount(insight.clusters.size()),
                                           formatCount(std::size_t{insight.clustering->count()}))
                               : Text::tr("What each has more of than everyone, and rates above the others"),
                       .leadsToUsers = true};
    Texts leanings;
    Texts favourites;
    std::vector<std::size_t> sizes;
    for (const ClusterFacts& cluster : insight.clusters) {
        Texts ratios;
        for (const auto& [category, ratio] :
             std::span(cluster.leanings).first(std::min<std::size_t>(3, cluster.leanings.size()))) {
            ratios.push_back(Text::tr("%1 +%2%").with(category, formatFixed(100 * (ratio - 1), 0)));
        }
        leanings.push_back((ratios.empty() ? noLeaning : Text::joined(ratios, ", ")));
        favourites.push_back(titlesOf(*insight.fold->training->items, cluster.favourites));
        sizes.push_back(cluster.size);
        linked.targets.push_back(cluster.example);
    }
    linked.table = {
        Text::tr("Clusters"),
        sizes.size(),
        {countColumn("#", 36, [](std::size_t row) { return row + 1; }),
         twoLineColumn(Text::tr("Taste"), leanings, Text::tr("Rated above the others"), favourites),
         countColumn(Text::tr("Users"), 64, [sizes](std::size_t row) { return sizes[row]; })}};
    return linked;
}

Chart InsightViews::similarities(const Neighbourhood& neighbourhood) {
    Text subtitle = (neighbourhood.ofUsers ? Text::tr("to each user's %1 nearest")
                                           : Text::tr("to each item's %1 nearest"))
                        .with(formatCount(neighbourhood.k));
    if (neighbourhood.outliers > 0) {
        subtitle = Text::tr("%1; %2 off the scale").with(subtitle, formatCount(neighbourhood.outliers));
    }
    return {.id = "model/similarities",
            .title = Text::tr("How similar the neighbours are"),
            .subtitle = subtitle,
            .help =
                Text::tr("The spread of the strongest similarities. A spike at the top comes from pairs with "
                         "very few rows."),
            .x = {Text::tr("Similarity")},
            .y = countAxis(Text::tr("Pairs")),
            .series = {columnsOf(neighbourhood.similarities)},
            .message = neighbourhood.similarities.empty()
                           ? Text::tr("The training rows link nothing to anything else.")
                           : Text()};
}

Chart InsightViews::hubsAgainstRows(const Insight& insight) {
    return againstRows(
        {.id = "model/hubs",
         .title = Text::tr("Hubs against their rows"),
         .help = Text::tr("How many others have each among their nearest. If this rises steeply "
                          "with the rows, lists will be popular."),
         .y = countAxis(Text::tr("Neighbour of"))},
        *insight.fold->training, insight.neighbourhood->ofUsers, insight.neighbourhood->hubs);
}

LinkedTable InsightViews::hubs(const std::shared_ptr<const Insight>& insight) {
    const Neighbourhood& neighbourhood = *insight->neighbourhood;
    LinkedTable linked = scoreTable(insight, neighbourhood.hubs, neighbourhood.ofUsers, Text::tr("Hubs"),
                                    Text::tr("Neighbour of"), formatCount);
    const auto unheard = static_cast<double>(std::ranges::count(neighbourhood.hubs, 0.0F, &Scored::score));
    linked.subtitle =
        neighbourhood.asked < neighbourhood.hubs.size()
            ? Text::tr("How many in a sample of %1 have each among their %2 nearest")
                  .with(formatCount(neighbourhood.asked), formatCount(neighbourhood.k))
            : Text::tr("How many others have each among their %1 nearest; %2 are nobody's neighbour")
                  .with(formatCount(neighbourhood.k),
                        formatPercent(unheard / static_cast<double>(neighbourhood.hubs.size())));
    return linked;
}

Chart InsightViews::scoresAgainstRows(const Insight& insight) {
    return againstRows(
        {.id = "model/scores",
         .title = Text::tr("Scores against rows"),
         .help = Text::tr("What the model gives each item for someone of whom it knows nothing."),
         .y = {Text::tr("Score")}},
        *insight.fold->training, false, insight.strangerScores);
}

LinkedTable InsightViews::strangerScores(const std::shared_ptr<const Insight>& insight) {
    LinkedTable linked = scoreTable(insight, insight->strangerScores, false, Text::tr("Item scores"),
                                    Text::tr("Score"), formatNumber);
    linked.subtitle = Text::tr("For someone of whom the model knows nothing");
    return linked;
}

} // namespace recscope
