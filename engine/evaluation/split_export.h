#pragma once

#include "engine/evaluation/pipeline.h"

namespace recscope {

/// `prepared.csv`, and each fold's `train.csv` and `test.csv`, which have its number if there are several.
std::vector<std::string> splitFileNames(const Pipeline& pipeline);

/// The file at that place among the names.
std::string splitFileCsv(const Pipeline& pipeline, std::size_t place, const Job& job);

} // namespace recscope
