#pragma once

#include "engine/evaluation/pipeline.h"
#include "engine/metrics/resampling.h"

namespace recscope {

struct Figure {
    std::optional<double> all;
    std::optional<double> returning;
    /// The leading figure's lowest and highest fold, where there are several.
    std::optional<Interval> overFolds;
    /// The leading figure's 95% interval. It may stay empty although the figure was `resampled`.
    std::optional<Interval> interval;
    bool resampled = false;

    bool operator==(const Figure&) const = default;
};

/// A run's figures, each the mean over the folds.
struct Evaluation {
    std::map<std::string, Figure, std::less<>> figures;
    /// Rounded.
    Turnout turnout;
    /// Over a tenth of the judged users are new, so they would drown every difference between runs.
    bool leadsWithReturning = false;
    /// Behind the leading figures, in all folds together.
    std::size_t leadingHits = 0;
    StageSeconds seconds;

    /// Has no values if the metric was not measured.
    [[nodiscard]] Figure figure(const Metric& metric) const;
    /// The figure to show first. Empty if it was not measured, or does not apply.
    [[nodiscard]] std::optional<double> leading(const Metric& metric) const;
    /// The interval of a sum over users, and the spread over the folds of any other metric.
    [[nodiscard]] std::optional<Interval> band(const Metric& metric) const;
    void addInterval(const Metric& metric, const Deviations& deviations);

    /// Says so if many users are new. `returningShown` is whether the figures beside it leave them out.
    [[nodiscard]] std::optional<Text> newUsersNote(bool returningShown) const;
    /// Rough counts let many runs share a sentence.
    enum class Counts { Exact, Rough };
    /// What keeps the leading figures from speaking for the model: too few hits, mostly fallback, or hits on
    /// new items.
    [[nodiscard]] std::vector<Text> cautions(Counts counts = Counts::Exact) const;
};

/// Under this many, there is too little to tell how accurate lists are.
inline constexpr std::size_t enoughHits = 100;

/// Each judged user's part in all folds, weighted so that every fold counts alike, as it does in the mean.
/// Has no ratios for a metric that is no sum over users, or does not apply.
UserRatios userRatiosOf(const Pipeline& pipeline, const Run& run, const Metric& metric, bool returningOnly,
                        const Job& job);

/// Throws Error if the run cannot work on this data, or if there is no test row to judge it by.
Evaluation evaluate(const Pipeline& pipeline, const Run& run, const Metrics& metrics, const Job& job = {},
                    Reach reach = {});

} // namespace recscope
