#include "engine/ranking/reranker.h"

#include "engine/compute/parallel.h"

namespace recscope {

RerankMethod describeDiversityPreference();
RerankMethod describeCalibrated();
RerankMethod describeMmr();

std::span<const RerankMethod> rerankMethods() {
    static const std::vector<RerankMethod> methods{
        describeDiversityPreference(),
        describeCalibrated(),
        describeMmr(),
    };
    return methods;
}

std::span<const std::size_t> Reranker::pick(const RerankInput& input, std::vector<Text>* notes) {
    const std::size_t top = std::min(input.top, input.pool.size());
    if (notes != nullptr) {
        notes->assign(input.pool.size(), Text());
    }
    picks_.resize(input.distribution.empty() ? top : 0);
    std::iota(picks_.begin(), picks_.end(), 0);
    if (picks_.size() < top) {
        choose({input.pool, input.distribution, top}, picks_, notes);
    }
    return picks_;
}

Parameter poolParameter(double defaultValue) {
    return {.key = "pool",
            .label = Text::tr("Candidate pool (× N)"),
            .help = Text::tr(
                "How many of the model's top items the re-ranker chooses from, as a multiple of the cut-off "
                "N. A larger pool matches the user's categories better, but may lower accuracy."),
            .type = ParameterType::Count,
            .stage = Stage::Rerank,
            .defaultValue = defaultValue,
            .allowed = {1, 100},
            .grid = {1, 2, 3, 4, 5, 6}};
}

std::size_t poolSize(const std::optional<RerankSpec>& rerank, std::size_t top) {
    return rerank ? rerank->settings.count("pool") * top : top;
}

Lists rerankLists(const Lists& ranked, std::span<const Index> users, const RerankSpec& rerank,
                  std::size_t top, const LabelColumn& categories, const CategoryProfiles& userProfiles,
                  const Job& job) {
    std::vector<std::size_t> lengths(users.size());
    for (std::size_t place = 0; place < users.size(); ++place) {
        lengths[place] = std::min(top, ranked.length(place));
    }
    Lists lists(lengths);
    const std::size_t depth = poolSize(rerank, top);
    inParallel(users.size(), job, [&](WorkQueue& queue) {
        const std::unique_ptr<Reranker> reranker = rerank.method->make(rerank.settings, categories);
        queue.forEach([&](Index place) {
            job.throwIfStopped();
            const std::span<const RankedItem> pool = firstOf(ranked[place], depth);
            std::ranges::transform(reranker->pick({pool, userProfiles.distributions[users[place]], top}),
                                   lists[place].begin(), [&](std::size_t picked) { return pool[picked]; });
        });
    });
    return lists;
}

} // namespace recscope
