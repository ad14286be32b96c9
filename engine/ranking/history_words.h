#pragma once

#include "engine/models/model.h"

namespace recscope {

// What reasons say of an item in a history.

/// The words, and the entry's count or quantity if that is not 1.
Text withCount(const Text& words, const SparseRow& row, Index index, const Training& training);
/// As in `2 steps ago` or `on 20 September`, for the item's latest event. Empty where that cannot be said.
Text whenText(Index item, Timing timing, const Query& query, const Training& training);
/// As in `Bought in 6 orders, last on 20 September`.
Text repeatText(Index item, const Query& query, const Training& training);

} // namespace recscope
