#include "ui/pages/model/insight_views.h"

#include "engine/models/latent/item_factors.h"
#include "engine/models/rating/user_tree.h"
#include "ui/charts/histogram.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/widgets/columns.h"

namespace recscope::ui {
namespace {

QString subjectName(const Training& training, bool ofUsers, Index index) {
    return ofUsers ? InsightViews::tr("User %1").arg(shown(training.users->ids[index]))
                   : shown(training.items->title(index));
}

ChartData epochChart(ChartData chart, const Run& training, std::span<const EpochPoint> points,
                     const std::function<std::optional<double>(const EpochPoint&)>& valueOf) {
    const std::size_t epochs = training.model.settings.count("epochs");
    chart.x = {.title = InsightViews::tr("Epoch"), .style = NumberStyle::Count};
    chart.cursor = static_cast<double>(epochs);
    chart.partial = points.size() < epochs;
    chart.clickable = true;
    SeriesData& series =
        chart.series.emplace_back(SeriesData{.kind = epochs > 30 ? SeriesKind::Line : SeriesKind::Curve});
    for (const EpochPoint& point : points) {
        if (const std::optional<double> value = valueOf(point)) {
            series.points.push_back({static_cast<double>(point.epoch), *value});
        }
    }
    return chart;
}

/// Dots of a score against the training rows of its user or item.
ChartData againstRows(ChartData chart, const Training& training, bool ofUsers,
                      std::span<const Scored> scores) {
    chart.x = {.title = InsightViews::tr("Training rows"),
               .kind = AxisKind::Logarithmic,
               .style = NumberStyle::Count};
    chart.subtitle =
        ofUsers ? InsightViews::tr("a dot for each user") : InsightViews::tr("a dot for each item");
    chart.clickable = true;
    SeriesData& dots = chart.series.emplace_back(SeriesData{.kind = SeriesKind::Dots});
    for (const auto [index, score] : scores) {
        const std::size_t rows = (ofUsers ? training.byUser : training.byItem).length(index);
        dots.points.push_back({static_cast<double>(rows), static_cast<double>(score),
                               subjectName(training, ofUsers, index), index});
    }
    return chart;
}

/// `scores` belong to the insight, which the columns keep alive.
LinkedTable scoreTable(const std::shared_ptr<const Insight>& insight, std::span<const Scored> scores,
                       bool ofUsers, const QString& title, const QString& scoreTitle,
                       QString (*format)(double)) {
    const Training& training = *insight->fold->training;
    const Column score = barColumn(numberColumn(
        scoreTitle, 200, [insight, scores](std::size_t row) { return asWritten(scores[row].score); },
        format));
    LinkedTable linked{
        .table =
            {title,
             scores.size(),
             {{.title = ofUsers ? InsightViews::tr("User") : InsightViews::tr("Title"),
               .kind = ColumnKind::Link,
               .text = [insight, &training, scores, ofUsers](
                           std::size_t row) { return subjectName(training, ofUsers, scores[row].index); }},
              score,
              countColumn(InsightViews::tr("Training rows"), 110,
                          [insight, &training, scores, ofUsers](std::size_t row) {
                              return (ofUsers ? training.byUser : training.byItem).length(scores[row].index);
                          })}},
        .leadsToUsers = ofUsers};
    std::ranges::transform(scores, std::back_inserter(linked.targets), &Scored::index);
    return linked;
}

} // namespace

ChartData InsightViews::loss(const Run& training, std::span<const EpochPoint> points) {
    return epochChart(
        {.id = "model/loss",
         .title = tr("Training loss"),
         .subtitle = tr("lower fits the training rows better"),
         .help = tr("What training minimises, by epoch. It keeps falling even once the model overfits."),
         .y = {shown(training.model.method->loss)}},
        training, points, &EpochPoint::loss);
}

ChartData InsightViews::validation(const Run& training, std::span<const EpochPoint> points) {
    const Metric& metric = validationMetricOf(training);
    ChartData chart =
        epochChart({.id = "model/validation/" + metric.key,
                    .title = tr("%1 in validation").arg(shown(metric.label)),
                    .subtitle = shown(metric.direction),
                    .help = tr("From a second fit on part of the training rows, judged on the rest of them "
                               "and never on the test rows. "
                               "With fewer rows on both sides it reads worse than on Tune. Click a point to "
                               "stop training there."),
                    .y = {.title = shown(metric.label),
                          .style = metric.unit == Unit::Share ? NumberStyle::Percent : NumberStyle::Plain}},
                   training, points, &EpochPoint::validation);
    const std::vector<ChartPoint>& values = chart.series.front().points;
    if (!values.empty() && !chart.partial) {
        const double sign = metric.better == Better::Higher ? 1 : -1;
        const ChartPoint best =
            std::ranges::max(values, {}, [&](const ChartPoint& point) { return sign * point.y; });
        const bool flat =
            values.size() > 1 && std::ranges::count(values, best.y, &ChartPoint::y) == std::ssize(values);
        chart.subtitle = flat ? tr("training changes nothing that this split judges")
                              : tr("%1; best in epoch %2").arg(chart.subtitle, formatCount(best.x));
    } else if (!chart.partial) {
        chart.message = tr("The training rows, split again in this way, leave nothing to validate on.");
    }
    return chart;
}

ChartData InsightViews::map(const Insight& insight, bool ofUsers) {
    const FactorMap& map = ofUsers ? *insight.userMap : *insight.itemMap;
    const bool byCluster = ofUsers && insight.clustering;
    const QString plainTitle = ofUsers ? tr("Map of the users") : tr("Map of the items");
    const auto axis = [&](std::size_t index) {
        return AxisData{
            tr("Component %1 (%2)").arg(index + 1).arg(formatFixed(100 * map.variance.at(index), 0) + '%')};
    };
    ChartData chart{.id = ofUsers ? "model/user_map" : "model/item_map",
                    .title = byCluster ? tr("Users by cluster") : plainTitle,
                    .subtitle = map.points.size() < map.total
                                    ? tr("the %1 with the most rows").arg(formatCount(map.points.size()))
                                    : QString(),
                    .help = tr("The two directions in which the factors differ most, each with its share of "
                               "their variance. Users are "
                               "coloured by their cluster or their largest category, and items by the rarest "
                               "of the categories shown."),
                    .x = axis(0),
                    .y = axis(1),
                    .clickable = true};
    for (const Text& group : map.groups) {
        chart.series.push_back(
            {.name = shown(group), .kind = SeriesKind::Dots, .style = groupStyle(chart.series.size())});
    }
    chart.series.push_back({.name = map.groups.empty() ? QString() : tr("Other"),
                            .kind = SeriesKind::Dots,
                            .style = map.groups.empty() ? primaryStyle : neutralStyle});
    for (const FactorMap::Point& point : map.points) {
        SeriesData& series = chart.series[point.group.value_or(map.groups.size())];
        const QString name = subjectName(*insight.fold->training, ofUsers, point.index);
        const QString group = byCluster ? tr("cluster %1").arg(series.name) : series.name;
        series.points.push_back(
            {point.x, point.y, point.group ? tr("%1, %2").arg(name, group) : name, point.index});
    }
    std::erase_if(chart.series, [](const SeriesData& series) { return series.points.empty(); });
    return chart;
}

LinkedTable InsightViews::classes(const Insight& insight) {
    const std::vector<LatentClass>& classes = insight.model->factors()->classes();
    std::vector<std::size_t> order(classes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(),
                             [&](std::size_t factor) { return classes[factor].strength; });
    const Entities& items = *insight.fold->training->items;
    LinkedTable linked{.subtitle =
                           tr("Each by its highest items, with its lowest under them; the strongest first")};
    QStringList highest;
    QStringList lowest;
    for (const std::size_t factor : order) {
        highest << titlesOf(items, classes[factor].highest);
        lowest << titlesOf(items, classes[factor].lowest);
        linked.targets.push_back(classes[factor].highest.front());
    }
    linked.table = {tr("Latent classes"),
                    order.size(),
                    {countColumn(tr("Class"), 52, [order](std::size_t row) { return order[row] + 1; }),
                     twoLineColumn(tr("Highest items"), highest, tr("Lowest items"), lowest)}};
    return linked;
}

LinkedTable InsightViews::clusters(const Insight& insight, bool hasCategories) {
    const QString noLeaning =
        hasCategories ? tr("No leaning to a category") : tr("Taste needs an item file with categories");
    LinkedTable linked{.subtitle =
                           insight.clusters.size() < insight.clustering->count()
                               ? tr("The largest %1 of %2")
                                     .arg(formatCount(insight.clusters.size()),
                                          formatCount(std::size_t{insight.clustering->count()}))
                               : tr("What each has more of than everyone, and rates above the others"),
                       .leadsToUsers = true};
    QStringList leanings;
    QStringList favourites;
    std::vector<std::size_t> sizes;
    for (const ClusterFacts& cluster : insight.clusters) {
        QStringList ratios;
        for (const auto& [category, ratio] :
             std::span(cluster.leanings).first(std::min<std::size_t>(3, cluster.leanings.size()))) {
            ratios << tr("%1 +%2%").arg(shown(category), formatFixed(100 * (ratio - 1), 0));
        }
        leanings << (ratios.isEmpty() ? noLeaning : ratios.join(", "));
        favourites << titlesOf(*insight.fold->training->items, cluster.favourites);
        sizes.push_back(cluster.size);
        linked.targets.push_back(cluster.example);
    }
    linked.table = {tr("Clusters"),
                    sizes.size(),
                    {countColumn("#", 36, [](std::size_t row) { return row + 1; }),
                     twoLineColumn(tr("Taste"), leanings, tr("Rated above the others"), favourites),
                     countColumn(tr("Users"), 64, [sizes](std::size_t row) { return sizes[row]; })}};
    return linked;
}

ChartData InsightViews::similarities(const Neighbourhood& neighbourhood) {
    QString subtitle =
        (neighbourhood.ofUsers ? tr("to each user's %1 nearest") : tr("to each item's %1 nearest"))
            .arg(formatCount(neighbourhood.k));
    if (neighbourhood.outliers > 0) {
        subtitle = tr("%1; %2 off the scale").arg(subtitle, formatCount(neighbourhood.outliers));
    }
    return {.id = "model/similarities",
            .title = tr("How similar the neighbours are"),
            .subtitle = subtitle,
            .help = tr("The spread of the strongest similarities. A spike at the top comes from pairs with "
                       "very few rows."),
            .x = {tr("Similarity")},
            .y = countAxis(tr("Pairs")),
            .series = {columnsOf(neighbourhood.similarities)},
            .message = neighbourhood.similarities.empty()
                           ? tr("The training rows link nothing to anything else.")
                           : QString()};
}

ChartData InsightViews::hubsAgainstRows(const Insight& insight) {
    return againstRows({.id = "model/hubs",
                        .title = tr("Hubs against their rows"),
                        .help = tr("How many others have each among their nearest. If this rises steeply "
                                   "with the rows, lists will be popular."),
                        .y = countAxis(tr("Neighbour of"))},
                       *insight.fold->training, insight.neighbourhood->ofUsers, insight.neighbourhood->hubs);
}

LinkedTable InsightViews::hubs(const std::shared_ptr<const Insight>& insight) {
    const Neighbourhood& neighbourhood = *insight->neighbourhood;
    LinkedTable linked = scoreTable(insight, neighbourhood.hubs, neighbourhood.ofUsers, tr("Hubs"),
                                    tr("Neighbour of"), formatCount);
    const auto unheard = static_cast<double>(std::ranges::count(neighbourhood.hubs, 0.0F, &Scored::score));
    linked.subtitle = neighbourhood.asked < neighbourhood.hubs.size()
                          ? tr("How many in a sample of %1 have each among their %2 nearest")
                                .arg(formatCount(neighbourhood.asked), formatCount(neighbourhood.k))
                          : tr("How many others have each among their %1 nearest; %2 are nobody's neighbour")
                                .arg(formatCount(neighbourhood.k),
                                     formatPercent(unheard / static_cast<double>(neighbourhood.hubs.size())));
    return linked;
}

ChartData InsightViews::scoresAgainstRows(const Insight& insight) {
    return againstRows({.id = "model/scores",
                        .title = tr("Scores against rows"),
                        .help = tr("What the model gives each item for someone of whom it knows nothing."),
                        .y = {tr("Score")}},
                       *insight.fold->training, false, insight.strangerScores);
}

LinkedTable InsightViews::strangerScores(const std::shared_ptr<const Insight>& insight) {
    LinkedTable linked =
        scoreTable(insight, insight->strangerScores, false, tr("Item scores"), tr("Score"), formatNumber);
    linked.subtitle = tr("For someone of whom the model knows nothing");
    return linked;
}

} // namespace recscope::ui
