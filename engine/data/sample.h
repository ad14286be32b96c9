#pragma once

#include "engine/data/dataset.h"

namespace recscope {

/// Synthetic readers and invented books, with a long tail and planted tastes. Always the same.
std::shared_ptr<const Dataset> makeSample();

/// A synthetic shop's orders, with repeat purchases, seasons, returns, prices, brands and stock. Always the
/// same.
std::shared_ptr<const Dataset> makeShopSample();

} // namespace recscope
