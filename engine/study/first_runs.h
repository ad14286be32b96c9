#pragma once

#include "engine/evaluation/pipeline.h"

namespace recscope {

/// What a quick evaluation says of new data, for choosing its first runs.
struct FirstLook {
    /// Of the later interactions, the share whose item is in the user's history.
    double repeatShare = 0;
    /// For a shop's log, the strongest simple model on the validation set. Empty for other data.
    std::string baselineWithRepeats;
    std::string baselineWithout;

    /// So many that it matters which question is meant: what users will take, or what is new to them.
    [[nodiscard]] bool hasManyRepeats() const { return repeatShare > 0.1; }
};

/// Under the data's default split. It finds nothing in ratings, or in data that cannot be split by its order.
FirstLook firstLookAt(const std::shared_ptr<const Dataset>& dataset, const std::shared_ptr<StageCache>& cache,
                      const Job& job);

} // namespace recscope
