#pragma once

#include "engine/study/pipeline.h"

namespace recscope {

struct Figure {
    std::optional<double> all;
    std::optional<double> returning;

    bool operator==(const Figure&) const = default;
};

/// Time spent now: a stage that was remembered costs nothing.
struct StageSeconds {
    double fit = 0;
    double rank = 0;
    double measure = 0;
};

/// A run's figures, each the mean over the folds.
struct Evaluation {
    std::map<std::string, Figure, std::less<>> figures;
    /// Users judged in any fold, and those of them who had no training row there.
    std::size_t judgedUsers = 0;
    std::size_t newUsers = 0;
    /// Summed over the folds.
    std::size_t hits = 0;
    std::size_t returningHits = 0;
    /// Over a tenth of the judged users are new, so they would drown every difference between runs.
    bool leadsWithReturning = false;
    StageSeconds seconds;

    /// The figure to show first. Empty if it was not measured, or does not apply.
    [[nodiscard]] std::optional<double> leading(const Metric& metric) const;
    /// Says so if many users are new. `returningShown` is whether the figures beside it leave them out.
    [[nodiscard]] std::optional<Text> newUsersNote(bool returningShown) const;
    [[nodiscard]] std::optional<Text> fewHitsNote(bool returningShown) const;
};

/// Throws Error if the run cannot work on this data, or if there is no test row to judge it by.
Evaluation evaluate(const Pipeline& pipeline, const Run& run, const Metrics& metrics, const Job& job = {},
                    Reach reach = {});

} // namespace recscope
