#pragma once

#include "engine/study/compare/comparison.h"

namespace recscope {

/// What one run takes on the first fold, with nothing remembered.
struct Cost {
    double fitSeconds = 0;
    /// For all judged users, re-ranking included.
    double rankSeconds = 0;
    /// Of the fitted model, without the training rows.
    std::size_t modelBytes = 0;
};

/// Measures each run, unless the pipeline's store has its cost. Every run must work.
std::vector<Cost> costsOf(const Pipeline& pipeline, const Lineup& lineup, const Job& job);

} // namespace recscope
