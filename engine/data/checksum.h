#pragma once

#include "engine/data/dataset.h"

namespace recscope {

/// Covers the interactions and all attributes, whatever the order and format of the files. Studies store it,
/// so it must never change for the same data. It therefore leaves out baskets, positions and returns, which
/// the first releases did not read.
std::string checksumOf(const Dataset& dataset);

} // namespace recscope
