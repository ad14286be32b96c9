#pragma once

#include "engine/import/row_layout.h"

namespace recscope {

/// The keys of `--columns`.
std::span<const ColumnChoices::Known> rowRoleKeys();

/// Finds the table of an interaction file, and the role of each column.
RowLayout findRowLayout(TableReader& reader, const ImportOptions& options);

} // namespace recscope
