#pragma once

#include "engine/import/row_layout.h"

namespace recscope {

/// The keys of `--columns`.
std::span<const ColumnChoices::RoleKey> rowRoleKeys();

/// Gives their roles to the columns of an interaction file that are neither the user nor the item.
void findOtherRoles(RowLayout& layout, const ColumnChoices& choices, const Source& source);

/// Notes which column was taken as what, and which are not used.
void noteRoles(RowLayout& layout);

} // namespace recscope
