#pragma once

#include "engine/data/split.h"

namespace recscope {

// Random cuts order their rows by a seeded hash of the ids, so the order of the file does not matter.
Cut cutHoldout(const SplitInput& input);
Cut cutKFold(const SplitInput& input);
Cut cutUserFolds(const SplitInput& input);
Cut cutColdUsers(const SplitInput& input);
Cut cutColdItems(const SplitInput& input);

// Cuts by time divide the raw rows and merge repeats on each side, so a later row cannot change training.
Cut cutTemporal(const SplitInput& input);
Cut cutLeaveLast(const SplitInput& input);
/// Fold 0 is judged on the second period. The rows after a fold's period are on neither side.
Cut cutPeriod(const SplitInput& input);
/// As if the times were drawn at random.
Cut cutShuffled(const SplitInput& input);

Cut cutTestFile(const SplitInput& input);
Cut cutNothing(const SplitInput& input);

} // namespace recscope
