#pragma once

#include "engine/evaluation/comparison.h"

namespace recscope {

/// How unevenly something is spread over the catalogue.
struct Lorenz {
    /// The share of the items, the least first, against their share of the whole. From (0, 0) to (1, 1).
    std::vector<std::pair<double, double>> points;
    std::optional<double> gini;
};

Lorenz lorenzOf(std::vector<std::size_t> counts);

/// What the runs show on the first fold.
struct Showings {
    Lineup lineup;
    /// Of the training rows.
    Lorenz data;
    std::vector<Lorenz> runs;
    /// For each two runs, the share of list places whose item is on the same user's other list too.
    std::vector<std::vector<double>> overlaps;
    bool returningOnly = false;
};

/// Every run must work.
Showings showingsOf(const Pipeline& pipeline, const Lineup& lineup, const Job& job);

} // namespace recscope
