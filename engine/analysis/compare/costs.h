#pragma once

#include "engine/evaluation/comparison.h"

namespace recscope {

/// Measures each run, unless the pipeline's store has its cost. Every run must work.
std::vector<RunCost> costsOf(const Pipeline& pipeline, const RunSet& runSet, const Job& job);

} // namespace recscope
