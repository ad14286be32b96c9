#pragma once

#include "engine/compute/job.h"
#include "engine/compute/matrix.h"
#include "engine/data/interactions.h"

namespace recscope {

/// For each two rows of `side`, the summed weights of the columns that they share, in the lower triangle and
/// on the diagonal. `other` is `side` transposed, and `weights` has a value for each of its rows.
Matrix cooccurrences(const Interactions& side, const Interactions& other, std::span<const float> weights,
                     const Job& job);

} // namespace recscope
