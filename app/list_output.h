#pragma once

#include "app/json.h"
#include "engine/study/explainer.h"

namespace recscope::app {

/// Whom a reason may name. An export of every list must not tell what another user has.
enum class Naming { OtherUsers, Nobody };

/// How many reasons an item gets in JSON, before the rest are summed.
inline constexpr std::size_t reasonsInJson = 10;

Json listJson(std::span<const ExplainedItem> list, const Dataset& dataset, Naming naming);
std::string listTable(std::span<const ExplainedItem> list, const Entities& items);

} // namespace recscope::app
