#pragma once

#include "engine/import/table_reader.h"

namespace recscope {

bool startsAsJson(const Source& source, const std::string& encoding);

/// A table with a row for each object, and a header of their keys.
std::unique_ptr<TableReader> openJson(const Source& source, const ImportOptions& options, Reading reading,
                                      const Job& job);

} // namespace recscope
