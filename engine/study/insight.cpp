#include "engine/study/insight.h"

#include "engine/compute/parallel.h"
#include "engine/models/latent/item_factors.h"
#include "engine/models/rating/mean_ratings.h"
#include "engine/models/rating/user_tree.h"
#include "engine/ranking/ranker.h"
#include "engine/text/error.h"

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
        map.groups.push_back(Text::verbatim(categories.labels[label.index]));
    }
}

void addMaps(Insight& insight, const Pipeline& pipeline, const Job& job) {
    const Factorisation& state = insight.model->factors()->state();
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
            users.groups.push_back(Text::verbatim(std::to_string(users.groups.size() + 1)));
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

std::vector<Leaning> leaningsOf(Mix own, const std::vector<CategoryShare>& everyone,
                                const LabelColumn& categories) {
    constexpr double leastShare = 0.02;
    std::vector<Leaning> leanings;
    for (const auto [category, share] : own) {
        const double ratio = share / std::ranges::find(everyone, category, &CategoryShare::category)->share;
        if (share >= leastShare && ratio > 1.005) {
            leanings.push_back({categories.labels[category], ratio});
        }
    }
    std::ranges::stable_sort(leanings, std::greater<>(), &Leaning::ratio);
    return leanings;
}

ClusterFacts factsOf(std::span<const Index> members, const MeanRatings& means) {
    constexpr float damping = 10;
    const Observed& observed = means.observed();
    std::vector<Scored> surplus(observed.items.size());
    std::vector<float> counts(observed.items.size(), damping);
    for (const Index user : members) {
        const KnownHistory history =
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
    ClusterFacts facts{.size = members.size(), .example = observed.users.indices[example]};
    TopK best(3);
    for (const Scored& item :
         best.select(surplus, [&](Scored entry) { return entry.score / counts[entry.index]; })) {
        facts.favourites.push_back(observed.items.indices[item.index]);
    }
    return facts;
}

std::vector<ClusterFacts> clusterFacts(const Insight& insight, const LabelColumn* categories,
                                       const Job& job) {
    constexpr Index mostDescribed = 100;
    const MeanRatings means(insight.model->factors()->state().observed, MeanRatings::usualDamping);
    const Observed& observed = means.observed();
    const auto mixOf = [&](std::span<const Index> members) {
        Mixer mixer(*categories);
        for (const Index user : members) {
            std::ranges::for_each(observed.byUser[user].indices,
                                  [&](Index item) { mixer.add(observed.items.indices[item]); });
        }
        const Mix mix = mixer.take();
        return std::vector(mix.begin(), mix.end());
    };
    std::vector<Index> all(observed.users.size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<CategoryShare> everyone =
        categories != nullptr ? mixOf(all) : std::vector<CategoryShare>();
    std::vector<ClusterFacts> clusters;
    for (Index cluster = 0; cluster < std::min(mostDescribed, insight.clustering->count()); ++cluster) {
        job.report(1);
        const std::span<const Index> members = insight.clustering->membersOf(cluster);
        clusters.push_back(factsOf(members, means));
        if (categories != nullptr) {
            clusters.back().leanings = leaningsOf(mixOf(members), everyone, *categories);
        }
    }
    return clusters;
}

Neighbourhood neighbourhoodOf(const Insight& insight, const ModelSpec& spec, const Job& job) {
    constexpr std::size_t usualCount = 10;
    constexpr std::size_t largestCount = 200;
    constexpr Index mostAsked = 12'000;
    job.begin(Text::tr("Finding the neighbours"));
    Neighbourhood result{.ofUsers = spec.method->hasSimilarUsers,
                         .k = spec.settings.find("k") != nullptr
                                  ? std::min(spec.settings.count("k"), largestCount)
                                  : usualCount};
    const Interactions& rows =
        result.ofUsers ? insight.fold->training->byUser : insight.fold->training->byItem;
    std::vector<Index> asked;
    for (Index index = 0; index < rows.rows(); index += (rows.rows() + mostAsked - 1) / mostAsked) {
        if (rows.length(index) > 0) {
            asked.push_back(index);
        }
    }
    result.asked = asked.size();
    std::vector<std::vector<Scored>> nearest(rows.rows());
    inParallel(asked.size(), job, [&](WorkQueue& queue) {
        const std::unique_ptr<Scorer> scorer = insight.model->scorer(spec.settings, job.part(0, rows.rows()));
        TopK best(result.k);
        const auto keep = [&](Index index, std::span<const Scored> others) {
            const std::span<const Scored> top = best.select(others, [index](Scored other) {
                if (other.index == index || other.score <= 0) {
                    return TopK::excluded;
                }
                return other.score;
            });
            nearest[index].assign(top.begin(), top.end());
        };
        while (const std::optional<Block> block = queue.next()) {
            const std::span<const Index> indices =
                std::span(asked).subspan(block->begin, block->end - block->begin);
            if (result.ofUsers) {
                std::ranges::for_each(indices, [&](Index user) { keep(user, scorer->similarUsers(user)); });
            } else {
                scorer->similarToEach(indices, [&](std::size_t place, std::span<const Scored> others) {
                    keep(indices[place], others);
                });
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
        if (rows.length(index) > 0) {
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

} // namespace

Insight insightOf(const Pipeline& pipeline, const Run& run, const Job& job) {
    Insight insight{.fold = pipeline.fold(0, job.part(0, 10)),
                    .model = pipeline.model({run}, job.part(0, 2)),
                    .caveat = pipeline.caveat({run}, job)};
    const ModelSpec& spec = run.model;
    insight.clustering = insight.model->clustering(spec.settings);
    if (insight.clustering) {
        insight.clusters = clusterFacts(insight, pipeline.categories(), job);
    }
    if (insight.model->factors() != nullptr) {
        addMaps(insight, pipeline, job);
    } else if (spec.method->hasSimilar || spec.method->hasSimilarUsers) {
        insight.neighbourhood = neighbourhoodOf(insight, spec, job.part(1, 2));
    } else {
        Ranker ranker(insight.fold->catalogue, insight.fold->catalogue.candidates.size());
        for (const Listed& listed :
             ranker.rank(*insight.model->scorer(spec.settings, job), {.edited = true})) {
            if (!listed.fallback) {
                insight.strangerScores.push_back({listed.item, listed.score});
            }
        }
    }
    return insight;
}

std::optional<Run> trainingRunOf(const Run& run) {
    const ModelMethod& method = *run.model.method;
    if (method.loss.empty()) {
        return std::nullopt;
    }
    Run training = parseRun(method.trainsAs.empty() ? method.about.name : method.trainsAs, {}, run.top);
    for (const Parameter& parameter : training.model.method->about.parameters) {
        training.model.settings.set(parameter.key, run.model.settings.number(parameter.key));
    }
    return training;
}

const Metric& validationMetricOf(const Run& run) {
    return findMetric(run.model.method->predictsRatings ? "rmse" : "precision");
}

void traceEpochs(const Pipeline& pipeline, const Run& training, const Job& job,
                 const std::function<void(const EpochPoint&)>& report) {
    const Pipeline validation = pipeline.validation(job.part(0, 100));
    const std::size_t epochs = training.model.settings.count("epochs");
    for (std::size_t epoch = 1; epoch <= epochs; ++epoch) {
        const Trial trial{withValue(training, "epochs", static_cast<double>(epoch))};
        const Job part = job.part(epoch - 1, epochs);
        const double loss = pipeline.model(trial, part.part(0, 2))->factors()->state().loss;
        std::optional<double> accuracy;
        try {
            accuracy =
                validation.measurement(trial, validationMetricOf(training), part.part(1, 2))->returning;
        } catch (const Error&) {
            accuracy
                .reset(); // The smaller split may fail where the real one does not, whose loss still stands.
        }
        report({epoch, loss, accuracy});
    }
}

} // namespace recscope
