#pragma once

#include "engine/compute/bit_rows.h"
#include "engine/compute/stage_cache.h"
#include "engine/data/fold.h"

namespace recscope {

/// Each user's training items, made once for all models and metrics. `key` is a `FitInput`'s.
inline std::shared_ptr<const BitRows> historyBits(const Training& training, StageCache& cache, Key key,
                                                  const Job& job) {
    return cache.obtain<BitRows>(key.with("history bits"), job, [&] {
        return BitRows(training.byUser.indices(), training.byUser.columns(), job);
    });
}

} // namespace recscope
