#include "engine/analysis/inspect/insight.h"

#include "engine/compute/parallel.h"
#include "engine/data/category_profiles.h"
#include "engine/models/latent/item_factors.h"
#include "engine/models/rating/mean_ratings.h"
#include "engine/ranking/ranker.h"

namespace recscope {
namespace {

std::vector<CategoryLift> categoryLifts(CategoryDistribution own, const std::vector<CategoryShare>& everyone,
                                        const LabelColumn& categories) {
    constexpr double leastShare = 0.02;
    std::vector<CategoryLift> lifts;
    for (const auto [category, share] : own) {
        const double ratio = share / std::ranges::find(everyone, category, &CategoryShare::category)->share;
        if (share >= leastShare && ratio > 1.005) {
            lifts.push_back({categories.labels[category], ratio});
        }
    }
    std::ranges::stable_sort(lifts, std::greater<>(), &CategoryLift::ratio);
    return lifts;
}

ClusterSummary factsOf(std::span<const Index> members, const MeanRatings& means) {
    constexpr float damping = 10;
    const CompactMatrix& observed = means.observed();
    std::vector<Scored> surplus(observed.items.size());
    std::vector<float> counts(observed.items.size(), damping);
    for (const Index user : members) {
        const CompactHistory history =
            observed.historyOf(observed.training->byUser[observed.users.indices[user]]);
        const float bias = means.userBias(history);
        for (std::size_t at = 0; at < history.places.size(); ++at) {
            const Index item = history.places[at];
            surplus[item] = {item, surplus[item].score + history.ratings[at] - means.predict(bias, item)};
            ++counts[item];
        }
    }
    std::erase_if(surplus, [](Scored entry) { return entry.score <= 0; });
    const Index example =
        std::ranges::max(members, {}, [&](Index user) { return observed.byUser.length(user); });
    ClusterSummary facts{.size = members.size(), .example = observed.users.indices[example]};
    TopK best(3);
    for (const Scored& item :
         best.select(surplus, [&](Scored entry) { return entry.score / counts[entry.index]; })) {
        facts.favourites.push_back(observed.items.indices[item.index]);
    }
    return facts;
}

constexpr std::size_t maxGroups = 6;

FactorMap mapOfMostActive(const Matrix& vectors, Index factors, const Interactions& rows,
                          const IndexMap& known) {
    constexpr std::size_t maxPoints = 2000;
    std::vector<Index> places(known.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater<>(), [&](Index place) { return rows.length(place); });
    places.resize(std::min(places.size(), maxPoints));
    FactorMap map = projectRows(vectors, factors, places);
    map.total = known.size();
    for (FactorMap::Point& point : map.points) {
        point.index = known.indices[point.index];
    }
    return map;
}

/// Groups by the commonest labels. A point with several of them takes the rarest, which says most of it.
void groupByLabels(FactorMap& map, const LabelColumn& categories,
                   const std::function<std::vector<Index>(Index)>& labelsOf) {
    std::vector<Scored> counts(categories.labels.size());
    for (const FactorMap::Point& point : map.points) {
        for (const Index label : labelsOf(point.index)) {
            counts[label] = {label, counts[label].score + 1};
        }
    }
    std::erase_if(counts, [](Scored count) { return count.score == 0; });
    TopK best(maxGroups);
    for (const Scored& label : best.select(counts)) {
        for (FactorMap::Point& point : map.points) {
            point.group =
                std::ranges::count(labelsOf(point.index), label.index) > 0 ? map.groups.size() : point.group;
        }
        map.groups.emplace_back(categories.labels[label.index]);
    }
}

void addMaps(ModelInsight& insight, const Pipeline& pipeline, const Job& job) {
    const Factorisation& state = insight.model->as<FactorModel>()->factors().state();
    const CompactMatrix& observed = *state.observed;
    FactorMap items = mapOfMostActive(state.items, state.factors, observed.byItem, observed.items);
    FactorMap users = mapOfMostActive(state.users, state.factors, observed.byUser, observed.users);
    const LabelColumn* categories = pipeline.categories();
    if (categories != nullptr) {
        groupByLabels(items, *categories, [&](Index item) {
            return std::vector(categories->of[item].begin(), categories->of[item].end());
        });
    }
    if (insight.clustering) {
        while (users.groups.size() < std::min<std::size_t>(maxGroups, insight.clustering->count())) {
            users.groups.emplace_back(std::to_string(users.groups.size() + 1));
        }
        for (FactorMap::Point& point : users.points) {
            const Index cluster = insight.clustering->clusterOf(observed.users.places[point.index]);
            point.group = cluster < users.groups.size() ? std::optional<std::size_t>(cluster) : std::nullopt;
        }
    } else if (categories != nullptr) {
        const std::shared_ptr<const CategoryProfiles> userProfiles = pipeline.userProfiles(0, job);
        groupByLabels(users, *categories, [&](Index user) {
            const CategoryDistribution distribution = userProfiles->distributions[user];
            return distribution.empty()
                       ? std::vector<Index>()
                       : std::vector{std::ranges::max(distribution, {}, &CategoryShare::share).category};
        });
    }
    insight.itemMap = std::move(items);
    insight.userMap = std::move(users);
}

std::vector<Scored> scoresForNewUser(Scorer& scorer, const Fold& fold) {
    Ranker ranker(fold.catalogue, fold.catalogue.candidates.size());
    std::vector<Scored> scores;
    for (const RankedItem& listed : ranker.rank(scorer, {.edited = true})) {
        if (!listed.fallback) {
            scores.push_back({listed.item, listed.score});
        }
    }
    return scores;
}

} // namespace

Neighbourhood neighbourhoodOf(const Model& model, const ModelSpec& spec, const Training& training,
                              const Job& job) {
    constexpr std::size_t usualCount = 10;
    constexpr std::size_t largestCount = 200;
    constexpr Index maxAsked = 12'000;
    job.begin(Text::tr("Finding the neighbours"));
    Neighbourhood result{.ofUsers = spec.method->has<SimilarUsers>(),
                         .k = spec.settings.find("k") != nullptr
                                  ? std::min(spec.settings.count("k"), largestCount)
                                  : usualCount};
    const Interactions& rows = result.ofUsers ? training.byUser : training.byItem;
    // On a new site, no item has an interaction.
    const auto takesPart = [&](Index index) { return rows.length(index) > 0 || rows.size() == 0; };
    std::vector<Index> asked;
    for (Index index = 0; index < rows.rows(); index += (rows.rows() + maxAsked - 1) / maxAsked) {
        if (takesPart(index)) {
            asked.push_back(index);
        }
    }
    result.asked = asked.size();
    std::vector<std::vector<Scored>> nearest(rows.rows());
    inParallel(asked.size(), job, [&](WorkQueue& queue) {
        const std::unique_ptr<Scorer> scorer = model.scorer(spec.settings, job.part(0, rows.rows()));
        TopK best(result.k);
        const auto keep = [&](Index index, std::span<const Scored> others) {
            const std::span<const Scored> top = best.select(others, [index](Scored other) {
                return TopK::unless(other.index == index || other.score <= 0, other.score);
            });
            nearest[index].assign(top.begin(), top.end());
        };
        while (const std::optional<Block> block = queue.next()) {
            const std::span<const Index> indices =
                std::span(asked).subspan(block->begin, block->end - block->begin);
            if (result.ofUsers) {
                std::ranges::for_each(
                    indices, [&](Index user) { keep(user, scorer->as<SimilarUsers>()->similarUsers(user)); });
            } else {
                scorer->as<SimilarItems>()->similarToEach(
                    indices,
                    [&](std::size_t place, std::span<const Scored> others) { keep(indices[place], others); });
            }
        }
    });
    std::vector<float> mentions(rows.rows());
    std::vector<double> similarities;
    for (const std::vector<Scored>& row : nearest) {
        for (const auto [other, similarity] : row) {
            ++mentions[other];
            similarities.push_back(static_cast<double>(similarity));
        }
    }
    for (Index index = 0; index < rows.rows(); ++index) {
        if (takesPart(index)) {
            result.hubs.push_back({index, mentions[index]});
        }
    }
    std::ranges::stable_sort(result.hubs, std::greater<>(), &Scored::score);
    if (!similarities.empty()) {
        const auto high = similarities.begin() + std::ssize(similarities) * 95 / 100;
        std::ranges::nth_element(similarities, high);
        result.outliers = std::erase_if(
            similarities, [limit = 3 * *high](double similarity) { return similarity > limit; });
    }
    result.similarities = histogramOf(similarities);
    return result;
}

std::vector<ClusterSummary> summariseClusters(const Clustering& clustering, const Factorisation& state,
                                              const LabelColumn* categories, const Job& job) {
    constexpr Index maxDescribed = 100;
    const MeanRatings means(state.observed, MeanRatings::usualDamping);
    const CompactMatrix& observed = means.observed();
    const auto mixOf = [&](std::span<const Index> members) {
        CategoryCounter counter(*categories);
        for (const Index user : members) {
            std::ranges::for_each(observed.byUser[user].indices,
                                  [&](Index item) { counter.add(observed.items.indices[item]); });
        }
        const CategoryDistribution distribution = counter.take();
        return std::vector(distribution.begin(), distribution.end());
    };
    std::vector<Index> all(observed.users.size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<CategoryShare> everyone =
        categories != nullptr ? mixOf(all) : std::vector<CategoryShare>();
    std::vector<ClusterSummary> clusters;
    for (Index cluster = 0; cluster < std::min(maxDescribed, clustering.count()); ++cluster) {
        job.report(1);
        const std::span<const Index> members = clustering.membersOf(cluster);
        clusters.push_back(factsOf(members, means));
        if (categories != nullptr) {
            clusters.back().lifts = categoryLifts(mixOf(members), everyone, *categories);
        }
    }
    return clusters;
}

ModelKind kindOf(const ModelMethod& method) {
    if (method.has<FactorModel>()) {
        return method.has<ClusteredModel>() ? ModelKind::Clusters : ModelKind::Factors;
    }
    return method.has<SimilarItems>() || method.has<SimilarUsers>() ? ModelKind::Neighbours
                                                                    : ModelKind::Plain;
}

ModelInsight insightOf(const Pipeline& pipeline, const Run& run, const Job& job) {
    ModelInsight insight{.fold = pipeline.fold(0, job.part(0, 10)),
                         .model = pipeline.model({run}, job.part(0, 2)),
                         .warning = pipeline.warning({run}, job)};
    const ModelSpec& spec = run.model;
    switch (kindOf(*spec.method)) {
    case ModelKind::Plain:
        insight.newUserScores = scoresForNewUser(*insight.model->scorer(spec.settings, job), *insight.fold);
        break;
    case ModelKind::Neighbours:
        insight.neighbourhood =
            neighbourhoodOf(*insight.model, spec, *insight.fold->training, job.part(1, 2));
        break;
    case ModelKind::Clusters:
        insight.clustering = insight.model->as<ClusteredModel>()->clustering(spec.settings);
        insight.clusters =
            summariseClusters(*insight.clustering, insight.model->as<FactorModel>()->factors().state(),
                              pipeline.categories(), job);
        [[fallthrough]];
    case ModelKind::Factors:
        addMaps(insight, pipeline, job);
        break;
    }
    return insight;
}

} // namespace recscope
