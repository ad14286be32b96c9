#pragma once

#include "engine/import/table_reader.h"

namespace recscope {

/// `sheet` is a name, or a number from 1. Empty for the first that is not hidden and holds a table.
std::unique_ptr<TableReader> openWorkbook(const Source& source, const std::string& sheet, const Job& job);

} // namespace recscope
