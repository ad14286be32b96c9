#include "engine/compute/linkage.h"

namespace recscope {

// The nearest-neighbour chain: follow nearest neighbours until two are each other's, and merge those. Average
// linkage never brings a merged cluster nearer than its parts were, so the rest of the chain stays valid.
std::vector<Merge> averageLinkage(Matrix distances, const Job& job) {
    const Index points = distances.rows();
    std::vector<Index> open(points);
    std::iota(open.begin(), open.end(), 0);
    std::vector<float> sizes(points, 1);
    std::vector<float> heights(points);
    std::vector<Index> chain;
    std::vector<Merge> merges;
    while (open.size() > 1) {
        job.report(static_cast<double>(merges.size()) / points);
        if (chain.empty()) {
            chain.push_back(open.front());
        }
        const Index last = chain.back();
        const std::span<const float> row = distances[last];
        // On a tie the chain's previous link wins, or it could go round for ever.
        const Index fallback = open.front() == last ? open.back() : open.front();
        const Index previous = chain.size() > 1 ? chain[chain.size() - 2] : fallback;
        Index nearest = previous;
        for (const Index other : open) {
            nearest = other != last && row[other] < row[nearest] ? other : nearest;
        }
        if (nearest != previous || chain.size() == 1) {
            chain.push_back(nearest);
            continue;
        }
        chain.resize(chain.size() - 2);
        const auto [kept, gone] = std::minmax(last, nearest);
        // Rounding must not put a merge below those that it rests on.
        heights[kept] = std::max({row[nearest], heights[kept], heights[gone]});
        merges.push_back({kept, gone, heights[kept]});
        std::erase(open, gone);
        const float share = sizes[gone] / (sizes[kept] + sizes[gone]);
        for (const Index other : open) {
            const float distance = distances[kept][other];
            distances[other][kept] = distances[kept][other] =
                distance + share * (distances[gone][other] - distance);
        }
        sizes[kept] += sizes[gone];
    }
    std::ranges::stable_sort(merges, {}, &Merge::height);
    return merges;
}

std::vector<Index> clustersAfter(std::span<const Merge> merges, Index points) {
    // A merge keeps the lower point, so a point's parent always comes before it.
    std::vector<Index> clusters(points);
    std::iota(clusters.begin(), clusters.end(), 0);
    for (const Merge& merge : merges) {
        clusters[merge.second] = merge.first;
    }
    std::vector<Index> sizes(points);
    for (Index& cluster : clusters) {
        cluster = clusters[cluster];
        ++sizes[cluster];
    }
    std::vector<Index> bySize(points);
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::stable_sort(bySize, std::greater<>(), [&](Index root) { return sizes[root]; });
    std::vector<Index> numbers(points);
    for (Index number = 0; number < points; ++number) {
        numbers[bySize[number]] = number;
    }
    for (Index& cluster : clusters) {
        cluster = numbers[cluster];
    }
    return clusters;
}

} // namespace recscope
