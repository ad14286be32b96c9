#pragma once

#include "engine/data/split.h"

namespace recscope {

// Random splits order interactions by a seeded hash of the ids, so the order of the file does not matter.
TrainTestSplit splitHoldout(const SplitInput& input);
TrainTestSplit splitKFold(const SplitInput& input);
TrainTestSplit splitUserFolds(const SplitInput& input);
TrainTestSplit splitColdUsers(const SplitInput& input);
TrainTestSplit splitColdItems(const SplitInput& input);

// Temporal splits merge repeats on each side separately, so a later interaction cannot change training.
TrainTestSplit splitTemporal(const SplitInput& input);
TrainTestSplit splitLeaveLast(const SplitInput& input);
TrainTestSplit splitLastBasket(const SplitInput& input);
/// Fold 0 is tested on the second period. Interactions after a fold's period are in neither set.
TrainTestSplit splitPeriod(const SplitInput& input);
/// As if the times were drawn at random.
TrainTestSplit splitShuffled(const SplitInput& input);

TrainTestSplit splitLatestUsers(const SplitInput& input);
TrainTestSplit splitTestFile(const SplitInput& input);
TrainTestSplit splitNothing(const SplitInput& input);

} // namespace recscope
