#include "engine/analysis/inspect/insight.h"

#include "engine/models/latent/item_factors.h"
#include "engine/ranking/ranker.h"

namespace recscope {
namespace {

constexpr std::size_t mostGroups = 6;

FactorMap mapOfMostActive(const Matrix& vectors, Index factors, const Interactions& rows,
                          const Known& known) {
    constexpr std::size_t mostPoints = 2000;
    std::vector<Index> places(known.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater<>(), [&](Index place) { return rows.length(place); });
    places.resize(std::min(places.size(), mostPoints));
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
    TopK best(mostGroups);
    for (const Scored& label : best.select(counts)) {
        for (FactorMap::Point& point : map.points) {
            point.group =
                std::ranges::count(labelsOf(point.index), label.index) > 0 ? map.groups.size() : point.group;
        }
        map.groups.push_back(Text(categories.labels[label.index]));
    }
}

void addMaps(Insight& insight, const Pipeline& pipeline, const Job& job) {
    const Factorisation& state = insight.model->as<FactorModel>()->factors().state();
    const Observed& observed = *state.observed;
    FactorMap items = mapOfMostActive(state.items, state.factors, observed.byItem, observed.items);
    FactorMap users = mapOfMostActive(state.users, state.factors, observed.byUser, observed.users);
    const LabelColumn* categories = pipeline.categories();
    if (categories != nullptr) {
        groupByLabels(items, *categories, [&](Index item) {
            return std::vector(categories->of[item].begin(), categories->of[item].end());
        });
    }
    if (insight.clustering) {
        while (users.groups.size() < std::min<std::size_t>(mostGroups, insight.clustering->count())) {
            users.groups.push_back(Text(std::to_string(users.groups.size() + 1)));
        }
        for (FactorMap::Point& point : users.points) {
            const Index cluster = insight.clustering->clusterOf(observed.users.places[point.index]);
            point.group = cluster < users.groups.size() ? std::optional<std::size_t>(cluster) : std::nullopt;
        }
    } else if (categories != nullptr) {
        const std::shared_ptr<const Tastes> tastes = pipeline.tastes(0, job);
        groupByLabels(users, *categories, [&](Index user) {
            const Mix mix = tastes->mixes[user];
            return mix.empty() ? std::vector<Index>()
                               : std::vector{std::ranges::max(mix, {}, &CategoryShare::share).category};
        });
    }
    insight.itemMap = std::move(items);
    insight.userMap = std::move(users);
}

std::vector<Scored> scoresForStranger(Scorer& scorer, const Fold& fold) {
    Ranker ranker(fold.catalogue, fold.catalogue.candidates.size());
    std::vector<Scored> scores;
    for (const Listed& listed : ranker.rank(scorer, {.edited = true})) {
        if (!listed.fallback) {
            scores.push_back({listed.item, listed.score});
        }
    }
    return scores;
}

} // namespace

ModelKind kindOf(const ModelMethod& method) {
    if (method.has<FactorModel>()) {
        return method.has<ClusteredModel>() ? ModelKind::Clusters : ModelKind::Factors;
    }
    return method.has<SimilarItems>() || method.has<SimilarUsers>() ? ModelKind::Neighbours
                                                                    : ModelKind::Plain;
}

Insight insightOf(const Pipeline& pipeline, const Run& run, const Job& job) {
    Insight insight{.fold = pipeline.fold(0, job.part(0, 10)),
                    .model = pipeline.model({run}, job.part(0, 2)),
                    .caveat = pipeline.caveat({run}, job)};
    const ModelSpec& spec = run.model;
    switch (kindOf(*spec.method)) {
    case ModelKind::Plain:
        insight.strangerScores = scoresForStranger(*insight.model->scorer(spec.settings, job), *insight.fold);
        break;
    case ModelKind::Neighbours:
        insight.neighbourhood =
            neighbourhoodOf(*insight.model, spec, *insight.fold->training, job.part(1, 2));
        break;
    case ModelKind::Clusters:
        insight.clustering = insight.model->as<ClusteredModel>()->clustering(spec.settings);
        insight.clusters =
            clusterFacts(*insight.clustering, insight.model->as<FactorModel>()->factors().state(),
                         pipeline.categories(), job);
        [[fallthrough]];
    case ModelKind::Factors:
        addMaps(insight, pipeline, job);
        break;
    }
    return insight;
}

} // namespace recscope
