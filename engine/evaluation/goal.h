#pragma once

#include "engine/evaluation/batch.h"

namespace recscope {

/// A floor or a ceiling on one metric.
struct Requirement {
    const Metric* metric = nullptr;
    bool isCeiling = false;
    double bound = 0;

    /// Negative where the requirement is not met.
    [[nodiscard]] double margin(double value) const { return isCeiling ? bound - value : value - bound; }

    bool operator==(const Requirement&) const = default;
};

/// Reads `coverage>=0.3`, `coverage>=30%` or `popularity<=7`. Throws UsageError.
Requirement parseRequirement(std::string_view text);
std::string requirementText(const Requirement& requirement);

/// How good a trial is. More is better.
struct Merit {
    /// 0 if every requirement is met. Each that is missed takes off its distance, as a share of its bound.
    double nearness = 0;
    /// The goal's figure, signed.
    double score = 0;

    auto operator<=>(const Merit&) const = default;
};

/// What a search looks for.
struct Goal {
    const Metric* metric = &findMetric("precision");
    bool seeksLowest = false;
    std::vector<Requirement> requirements;

    [[nodiscard]] Metrics metrics() const;
    /// Empty if a figure is missing.
    [[nodiscard]] std::optional<Merit> merit(const Evaluation& evaluation) const;
    [[nodiscard]] bool isMetBy(const Evaluation& evaluation) const;

    bool operator==(const Goal&) const = default;
};

struct Pick {
    std::size_t trial = 0;
    /// Otherwise it is the nearest miss.
    bool meetsRequirements = false;
};

/// The places of the trials: the best of those that meet the requirements first, then the nearest misses, and
/// then those without figures.
std::vector<std::size_t> rankedTrials(const Goal& goal, std::span<const Run> trials,
                                      const Outcomes& outcomes);

/// The best trial among those with figures. Empty if none has any.
std::optional<Pick> pickTrial(const Goal& goal, std::span<const Run> trials, const Outcomes& outcomes);

} // namespace recscope
