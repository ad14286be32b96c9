#include "engine/analysis/inspect/neighbourhood.h"

#include "engine/compute/parallel.h"

namespace recscope {

Neighbourhood neighbourhoodOf(const Model& model, const ModelSpec& spec, const Training& training,
                              const Job& job) {
    constexpr std::size_t usualCount = 10;
    constexpr std::size_t largestCount = 200;
    constexpr Index mostAsked = 12'000;
    job.begin(Text::tr("Finding the neighbours"));
    Neighbourhood result{.ofUsers = spec.method->has<SimilarUsers>(),
                         .k = spec.settings.find("k") != nullptr
                                  ? std::min(spec.settings.count("k"), largestCount)
                                  : usualCount};
    const Interactions& rows = result.ofUsers ? training.byUser : training.byItem;
    // On a new site, no item has a row.
    const auto takesPart = [&](Index index) { return rows.length(index) > 0 || rows.size() == 0; };
    std::vector<Index> asked;
    for (Index index = 0; index < rows.rows(); index += (rows.rows() + mostAsked - 1) / mostAsked) {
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

} // namespace recscope
