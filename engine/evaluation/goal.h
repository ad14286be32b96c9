#pragma once

#include "engine/evaluation/batch.h"

namespace recscope {

/// A lower or upper bound on one metric.
struct Constraint {
    const Metric* metric = nullptr;
    bool isUpperBound = false;
    double bound = 0;

    /// Negative where the constraint is violated.
    [[nodiscard]] double margin(double value) const { return isUpperBound ? bound - value : value - bound; }

    bool operator==(const Constraint&) const = default;
};

/// Reads `coverage>=0.3`, `coverage>=30%` or `popularity<=7`. Throws UsageError.
Constraint parseConstraint(std::string_view text);
std::string constraintText(const Constraint& constraint);

/// Orders a search's trials: by nearness to the constraints, and then by the objective. More is better.
struct TrialScore {
    /// 0 if every constraint is met. Each that is violated takes off its distance, as a share of its bound.
    double nearness = 0;
    /// The objective's value, signed.
    double score = 0;

    auto operator<=>(const TrialScore&) const = default;
};

/// A search's objective and constraints.
struct Goal {
    const Metric* metric = &findMetric("precision");
    bool seeksLowest = false;
    std::vector<Constraint> constraints;

    [[nodiscard]] Metrics metrics() const;
    /// Empty if a metric's value is missing.
    [[nodiscard]] std::optional<TrialScore> trialScore(const Evaluation& evaluation) const;
    [[nodiscard]] bool isMetBy(const Evaluation& evaluation) const;

    bool operator==(const Goal&) const = default;
};

/// The trial that a search recommends.
struct BestTrial {
    std::size_t trial = 0;
    /// Otherwise it is the nearest miss.
    bool meetsConstraints = false;
};

/// The places of the trials: the best of those that meet the constraints first, then the nearest misses, and
/// then those that failed.
std::vector<std::size_t> rankedTrials(const Goal& goal, std::span<const Run> trials,
                                      const Outcomes& outcomes);

/// Empty if every trial failed.
std::optional<BestTrial> bestTrial(const Goal& goal, std::span<const Run> trials, const Outcomes& outcomes);

} // namespace recscope
