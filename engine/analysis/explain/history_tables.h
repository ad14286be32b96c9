#pragma once

#include "engine/analysis/explain/explain_details.h"
#include "engine/results/table.h"

namespace recscope {

/// A table of one user, with the item of each row.
struct ItemTable {
    Table table;
    std::vector<Index> items;
};

/// What was added, and then the timeline, the latest first. Without an order, the best rated come first.
ItemTable historyTable(const UserDetails& details);
/// The items that the list should have held: the hits with their ranks, and then those that it missed.
ItemTable targetsTable(const UserDetails& details);
/// As in `age: 25  ·  gender: F`. Empty for a user without attributes.
Text attributesOf(const Entities& users, Index user);

} // namespace recscope
