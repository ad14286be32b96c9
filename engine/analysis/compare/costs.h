#pragma once

#include "engine/evaluation/comparison.h"

namespace recscope {

/// Measures each run, unless the pipeline's store has its cost. Every run must work.
std::vector<Cost> costsOf(const Pipeline& pipeline, const Lineup& lineup, const Job& job);

} // namespace recscope
