#pragma once

#include "engine/evaluation/comparison.h"

namespace recscope {

/// A Lorenz curve: how unevenly interactions or recommendations are spread over the catalogue.
struct Lorenz {
    /// The share of the items, the least first, against their share of the whole. From (0, 0) to (1, 1).
    std::vector<std::pair<double, double>> points;
    std::optional<double> gini;
};

Lorenz lorenzOf(std::vector<std::size_t> counts);

/// How evenly the runs expose items on the first fold, and how far their lists overlap.
struct ExposureAnalysis {
    RunSet runSet;
    /// Of the training interactions.
    Lorenz data;
    std::vector<Lorenz> runs;
    /// For each two runs, the share of list places whose item is on the same user's other list too.
    std::vector<std::vector<double>> overlaps;
    bool returningOnly = false;
};

/// Every run must work.
ExposureAnalysis analyseExposure(const Pipeline& pipeline, const RunSet& runSet, const Job& job);

} // namespace recscope
