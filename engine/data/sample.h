#pragma once

#include "engine/data/dataset.h"

namespace recscope {

/// Synthetic readers and invented books, with a long tail and planted tastes. Always the same.
std::shared_ptr<const Dataset> makeSample();

} // namespace recscope
