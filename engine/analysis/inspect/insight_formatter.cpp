#include "engine/analysis/inspect/insight_formatter.h"

#include "engine/models/latent/item_factors.h"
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

/// Dots of a score against the number of training interactions of its user or item.
Chart byInteractionCount(Chart chart, const Training& training, bool ofUsers,
                         std::span<const Scored> scores) {
    chart.x = {.title = Text::tr("Training interactions"),
               .kind = AxisKind::Logarithmic,
               .style = NumberStyle::Count};
    chart.subtitle = ofUsers ? Text::tr("one dot per user") : Text::tr("one dot per item");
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
LinkedTable scoreTable(const std::shared_ptr<const ModelInsight>& insight, std::span<const Scored> scores,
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
              countColumn(Text::tr("Training interactions"), 110,
                          [insight, &training, scores, ofUsers](std::size_t row) {
                              return (ofUsers ? training.byUser : training.byItem).length(scores[row].index);
                          })}},
        .leadsToUsers = ofUsers};
    std::ranges::transform(scores, std::back_inserter(linked.targets), &Scored::index);
    return linked;
}

} // namespace

Chart InsightFormatter::loss(const Run& training, std::span<const EpochPoint> points) {
    return epochChart({.id = "model/loss",
                       .title = Text::tr("Training loss"),
                       .subtitle = Text::tr("lower is a better fit to the training set"),
                       .help = Text::tr("The loss that training minimises, by epoch. It keeps falling even "
                                        "after the model starts to overfit."),
                       .y = {training.model.method->loss}},
                      training, points, &EpochPoint::loss);
}

Chart InsightFormatter::validation(const Run& training, std::span<const EpochPoint> points) {
    const Metric& metric = validationMetricOf(training);
    Chart chart = epochChart(
        {.id = "model/validation/" + metric.key,
         .title = Text::tr("Validation %1").with(metricName(metric)),
         .subtitle = metric.direction,
         .help = Text::tr("A second model is trained on part of the training set and validated on the rest, "
                          "never on the test set. It has less data, so its values are worse than those on "
                          "the Tune page. Click a point to stop training at that epoch."),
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
        chart.subtitle = flat ? Text::tr("the same in every epoch under this split")
                              : Text::tr("%1; best in epoch %2").with(chart.subtitle, formatCount(best.x));
    } else if (!chart.partial) {
        chart.message =
            Text::tr("Splitting the training set again in this way leaves an empty validation set.");
    }
    return chart;
}

Chart InsightFormatter::map(const ModelInsight& insight, bool ofUsers) {
    const FactorMap& map = ofUsers ? *insight.userMap : *insight.itemMap;
    const bool byCluster = ofUsers && insight.clustering;
    const Text plainTitle = ofUsers ? Text::tr("User map") : Text::tr("Item map");
    const auto axis = [&](std::size_t index) {
        return Axis{Text::tr("Component %1 (%2)")
                        .with(index + 1)
                        .with(formatFixed(100 * map.variance.at(index), 0) + '%')};
    };
    Chart chart{
        .id = ofUsers ? "model/user_map" : "model/item_map",
        .title = byCluster ? Text::tr("Users by cluster") : plainTitle,
        .subtitle = map.points.size() < map.total
                        ? Text::tr("the %1 with the most interactions").with(formatCount(map.points.size()))
                        : Text(),
        .help = Text::tr("The first two principal components of the latent factors. Each axis shows its "
                         "share of the variance. Users are coloured by cluster or by their main category. An "
                         "item in several of the legend's categories takes the colour of the rarest."),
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

LinkedTable InsightFormatter::latentFactors(const ModelInsight& insight) {
    const std::vector<LatentFactor>& latentFactors =
        insight.model->as<FactorModel>()->factors().latentFactors();
    std::vector<std::size_t> order(latentFactors.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(),
                             [&](std::size_t factor) { return latentFactors[factor].strength; });
    const Entities& items = *insight.fold->training->items;
    LinkedTable linked{
        .subtitle = Text::tr("Each factor's top items, then its bottom items; strongest factor first")};
    Texts highest;
    Texts lowest;
    for (const std::size_t factor : order) {
        highest.push_back(titlesOf(items, latentFactors[factor].highest));
        lowest.push_back(titlesOf(items, latentFactors[factor].lowest));
        linked.targets.push_back(latentFactors[factor].highest.front());
    }
    linked.table = {Text::tr("Latent factors"),
                    order.size(),
                    {countColumn(Text::tr("Factor"), 52, [order](std::size_t row) { return order[row] + 1; }),
                     twoLineColumn(Text::tr("Top items"), highest, Text::tr("Bottom items"), lowest)}};
    return linked;
}

LinkedTable InsightFormatter::clusters(const ModelInsight& insight, bool hasCategories) {
    const Text noLift = hasCategories ? Text::tr("No category preference")
                                      : Text::tr("Add an item file with categories to see taste");
    LinkedTable linked{.subtitle = insight.clusters.size() < insight.clustering->count()
                                       ? Text::tr("The largest %1 of %2")
                                             .with(formatCount(insight.clusters.size()),
                                                   formatCount(std::size_t{insight.clustering->count()}))
                                       : Text::tr("Each cluster's over-represented categories, and the items "
                                                  "it rates higher than other clusters do"),
                       .leadsToUsers = true};
    Texts lifts;
    Texts favourites;
    std::vector<std::size_t> sizes;
    for (const ClusterSummary& cluster : insight.clusters) {
        Texts ratios;
        for (const auto& [category, ratio] :
             std::span(cluster.lifts).first(std::min<std::size_t>(3, cluster.lifts.size()))) {
            ratios.push_back(Text::tr("%1 +%2%").with(category, formatFixed(100 * (ratio - 1), 0)));
        }
        lifts.push_back((ratios.empty() ? noLift : Text::joined(ratios, ", ")));
        favourites.push_back(titlesOf(*insight.fold->training->items, cluster.favourites));
        sizes.push_back(cluster.size);
        linked.targets.push_back(cluster.example);
    }
    linked.table = {Text::tr("Clusters"),
                    sizes.size(),
                    {countColumn("#", 36, [](std::size_t row) { return row + 1; }),
                     twoLineColumn(Text::tr("Taste"), lifts, Text::tr("Favourite items"), favourites),
                     countColumn(Text::tr("Users"), 64, [sizes](std::size_t row) { return sizes[row]; })}};
    return linked;
}

Chart InsightFormatter::similarities(const Neighbourhood& neighbourhood) {
    Text subtitle = (neighbourhood.ofUsers ? Text::tr("to each user's %1 nearest neighbours")
                                           : Text::tr("to each item's %1 nearest neighbours"))
                        .with(formatCount(neighbourhood.k));
    if (neighbourhood.outliers > 0) {
        subtitle =
            Text::tr("%1; %2 outside the axis range").with(subtitle, formatCount(neighbourhood.outliers));
    }
    return {.id = "model/similarities",
            .title = Text::tr("Neighbour similarity"),
            .subtitle = subtitle,
            .help = Text::tr("The distribution of similarities to the nearest neighbours. A spike at the "
                             "high end comes from pairs with very few interactions."),
            .x = {Text::tr("Similarity")},
            .y = countAxis(Text::tr("Pairs")),
            .series = {columnsOf(neighbourhood.similarities)},
            .message = neighbourhood.similarities.empty()
                           ? Text::tr("The training set has no co-occurrences.")
                           : Text()};
}

Chart InsightFormatter::hubsByCount(const ModelInsight& insight) {
    return byInteractionCount(
        {.id = "model/hubs",
         .title = Text::tr("Hubness vs. interactions"),
         .help = Text::tr(
             "The in-degree counts how often a user or item is a nearest neighbour of another. If it rises "
             "steeply with the number of interactions, the lists will favour popular items."),
         .y = countAxis(Text::tr("In-degree"))},
        *insight.fold->training, insight.neighbourhood->ofUsers, insight.neighbourhood->hubs);
}

LinkedTable InsightFormatter::hubs(const std::shared_ptr<const ModelInsight>& insight) {
    const Neighbourhood& neighbourhood = *insight->neighbourhood;
    LinkedTable linked = scoreTable(insight, neighbourhood.hubs, neighbourhood.ofUsers, Text::tr("Hubs"),
                                    Text::tr("In-degree"), formatCount);
    const auto unheard = static_cast<double>(std::ranges::count(neighbourhood.hubs, 0.0F, &Scored::score));
    linked.subtitle =
        neighbourhood.asked < neighbourhood.hubs.size()
            ? Text::tr("How often each is one of the %2 nearest neighbours of another, in a sample of %1")
                  .with(formatCount(neighbourhood.asked), formatCount(neighbourhood.k))
            : Text::tr(
                  "How often each is one of the %1 nearest neighbours of another; %2 are never a neighbour")
                  .with(formatCount(neighbourhood.k),
                        formatPercent(unheard / static_cast<double>(neighbourhood.hubs.size())));
    return linked;
}

Chart InsightFormatter::scoresByCount(const ModelInsight& insight) {
    return byInteractionCount(
        {.id = "model/scores",
         .title = Text::tr("Score vs. popularity"),
         .help = Text::tr("The score that the model gives each item for a user with no history."),
         .y = {Text::tr("Score")}},
        *insight.fold->training, false, insight.newUserScores);
}

LinkedTable InsightFormatter::newUserScores(const std::shared_ptr<const ModelInsight>& insight) {
    LinkedTable linked = scoreTable(insight, insight->newUserScores, false, Text::tr("Item scores"),
                                    Text::tr("Score"), formatNumber);
    linked.subtitle = Text::tr("For a user with no history");
    return linked;
}

} // namespace recscope
