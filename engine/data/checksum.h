#pragma once

#include "engine/data/dataset.h"

namespace recscope {

/// Of the rows and of what is known of users and items, whatever the order and the form of the files.
/// Studies hold it, so it must never change for the same data.
std::string checksumOf(const Dataset& dataset);

} // namespace recscope
