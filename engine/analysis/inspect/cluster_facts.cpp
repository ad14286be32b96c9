#include "engine/analysis/inspect/cluster_facts.h"

#include "engine/data/taste.h"
#include "engine/models/rating/mean_ratings.h"

namespace recscope {
namespace {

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

} // namespace

std::vector<ClusterFacts> clusterFacts(const Clustering& clustering, const Factorisation& state,
                                       const LabelColumn* categories, const Job& job) {
    constexpr Index mostDescribed = 100;
    const MeanRatings means(state.observed, MeanRatings::usualDamping);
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
    for (Index cluster = 0; cluster < std::min(mostDescribed, clustering.count()); ++cluster) {
        job.report(1);
        const std::span<const Index> members = clustering.membersOf(cluster);
        clusters.push_back(factsOf(members, means));
        if (categories != nullptr) {
            clusters.back().leanings = leaningsOf(mixOf(members), everyone, *categories);
        }
    }
    return clusters;
}

} // namespace recscope
