#pragma once

#include "engine/compute/matrix.h"
#include "engine/models/compact_matrix.h"

namespace recscope {

/// One training example. All indices are places among the known users and items.
struct Example {
    Index user = 0;
    Index item = 0;
    /// What the product should be, unless there is a negative item.
    float target = 0;
    /// An item that should score lower than `item`, and is in the same group.
    Index negative = IndexMap::absent;
};

/// One epoch's learning rates and weight decay.
struct SgdStep {
    float userRate = 0;
    float itemRate = 0;
    /// What regularisation leaves of a vector.
    float keep = 1;
    /// With biases, a user's last column stays at `unit`, and an item's last but one at 1. Otherwise 0.
    Index lastColumn = 0;
    float unit = 1;
};

/// Returns the summed loss: squared, or logistic for a pair with a negative item.
double descend(const SgdStep& descent, std::span<const Example> examples, Matrix& users, Matrix& items);

/// With the items frozen.
void descendUser(const SgdStep& descent, std::span<const Example> examples, std::span<float> user,
                 const Matrix& items);

} // namespace recscope
