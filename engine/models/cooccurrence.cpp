#include "engine/models/cooccurrence.h"

#include "engine/compute/parallel.h"

namespace recscope {

Matrix cooccurrences(const Interactions& side, const Interactions& other, std::span<const float> weights,
                     const Job& job) {
    Matrix sums(side.rows(), side.rows());
    inParallel(side.rows(), job, [&](WorkQueue& queue) {
        queue.forEach([&](Index node) {
            const std::span<float> row = sums[node];
            for (const Index via : side[node].indices) {
                const float weight = weights[via];
                const std::span<const Index> reached = other[via].indices;
                std::for_each(reached.begin(), std::ranges::upper_bound(reached, node),
                              [&](Index target) { row[target] += weight; });
            }
        });
    });
    return sums;
}

} // namespace recscope
