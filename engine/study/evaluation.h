#pragma once

#include "engine/study/pipeline.h"

namespace recscope {

struct Figure {
    std::optional<double> all;
    std::optional<double> returning;

    bool operator==(const Figure&) const = default;
};

/// A run's figures, each the mean over the folds.
struct Evaluation {
    std::map<std::string, Figure, std::less<>> figures;
    /// Rounded.
    Turnout turnout;
    /// Over a tenth of the judged users are new, so they would drown every difference between runs.
    bool leadsWithReturning = false;
    StageSeconds seconds;

    /// The figure to show first. Empty if it was not measured, or does not apply.
    [[nodiscard]] std::optional<double> leading(const Metric& metric) const;
    /// Says so if many users are new. `returningShown` is whether the figures beside it leave them out.
    [[nodiscard]] std::optional<Text> newUsersNote(bool returningShown) const;
    /// What keeps the leading figures from speaking for the model: too few hits, or mostly fallback.
    [[nodiscard]] std::vector<Text> cautions() const;
};

/// Throws Error if the run cannot work on this data, or if there is no test row to judge it by.
Evaluation evaluate(const Pipeline& pipeline, const Run& run, const Metrics& metrics, const Job& job = {},
                    Reach reach = {});

} // namespace recscope
