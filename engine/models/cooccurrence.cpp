#include "engine/models/cooccurrence.h"

#include "engine/compute/overlaps.h"
#include "engine/compute/parallel.h"

namespace recscope {

Matrix cooccurrences(const Interactions& side, const Interactions& other, std::span<const float> weights,
                     const Job& job) {
    const BitRows rows(other.indices(), other.columns(), job.part(0, 10));
    Matrix sums(side.rows(), side.rows());
    inParallel(side.rows(), job, [&](WorkQueue& queue) {
        Overlaps overlaps(rows);
        queue.forEach([&](Index node) {
            overlaps.sum(side[node].indices, [&](Index via) { return weights[via]; });
            const std::span<float> row = sums[node];
            for (Index target = 0; target <= node; ++target) {
                row[target] = overlaps[target];
            }
        });
    });
    return sums;
}

} // namespace recscope
