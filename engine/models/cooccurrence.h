#pragma once

#include "engine/compute/bit_rows.h"
#include "engine/compute/job.h"
#include "engine/compute/matrix.h"
#include "engine/compute/stage_cache.h"
#include "engine/data/fold.h"
#include "engine/data/interactions.h"

namespace recscope {

/// For each two rows of `side`, the summed weights of the columns that they share, in the lower triangle and
/// on the diagonal. `other` is `side` transposed, and `weights` has a value for each of its rows.
Matrix cooccurrences(const Interactions& side, const Interactions& other, std::span<const float> weights,
                     const Job& job);

/// Each user's training items, made once for all models and metrics. `key` is a `FitInput`'s.
inline std::shared_ptr<const BitRows> historyBits(const Training& training, StageCache& cache, Key key,
                                                  const Job& job) {
    return cache.obtain<BitRows>(key.with("history bits"), job, [&] {
        return BitRows(training.byUser.indices(), training.byUser.columns(), job);
    });
}

} // namespace recscope
