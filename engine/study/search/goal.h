#pragma once

#include "engine/study/batch.h"

namespace recscope {

/// A floor or a ceiling on one metric.
struct Requirement {
    const Metric* metric = nullptr;
    bool isCeiling = false;
    double bound = 0;

    /// Negative where the requirement is not met.
    [[nodiscard]] double margin(double value) const { return isCeiling ? bound - value : value - bound; }
    [[nodiscard]] bool isMetBy(const Evaluation& evaluation) const;

    bool operator==(const Requirement&) const = default;
};

/// Reads `coverage>=0.3`, `coverage>=30%` or `popularity<=7`. Throws UsageError.
Requirement parseRequirement(std::string_view text);
std::string requirementText(const Requirement& requirement);

/// What a search looks for.
struct Goal {
    const Metric* metric = &findMetric("precision");
    bool seeksLowest = false;
    std::vector<Requirement> requirements;

    [[nodiscard]] Metrics metrics() const;
    /// The metric's figure, signed so that more is better.
    [[nodiscard]] std::optional<double> score(const Evaluation& evaluation) const;
    /// The sum of each missed bound's distance, as a share of it. Empty if a figure is missing.
    [[nodiscard]] std::optional<double> shortfall(const Evaluation& evaluation) const;

    bool operator==(const Goal&) const = default;
};

struct Pick {
    std::size_t trial = 0;
    /// Otherwise it is the nearest miss.
    bool meetsRequirements = false;
};

/// The best trial among those with figures. Empty if none has any.
std::optional<Pick> pickTrial(const Goal& goal, std::span<const Run> trials, const Outcomes& outcomes);

} // namespace recscope
