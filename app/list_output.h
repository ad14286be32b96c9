#pragma once

#include "app/json.h"
#include "engine/study/explainer.h"

namespace recscope::app {

/// How many reasons an item gets in JSON, before the rest are summed.
inline constexpr std::size_t reasonsInJson = 10;

Json listJson(std::span<const ExplainedItem> list, const Dataset& dataset);
std::string listTable(std::span<const ExplainedItem> list, const Entities& items);

} // namespace recscope::app
