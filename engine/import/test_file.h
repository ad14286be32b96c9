#pragma once

#include "engine/import/row_file.h"

namespace recscope {

/// Reads the test set that `options` name into `builder`, which holds the rows of `data` already. Throws
/// Error if it writes the data's ids in another way.
void readTestFile(ImportOptions options, const RowFile& data, DatasetBuilder& builder, const Job& job);

} // namespace recscope
