#pragma once

#include "engine/evaluation/pipeline.h"
#include "engine/metrics/resampling.h"

namespace recscope {

/// One metric of one run: over all test users, and over those with a training history.
struct MetricValue {
    std::optional<double> all;
    std::optional<double> returning;
    /// The reported value's minimum and maximum across folds, where there are several.
    std::optional<Interval> overFolds;
    /// The reported value's 95% confidence interval. It may be empty even if `resampled`.
    std::optional<Interval> interval;
    bool resampled = false;

    bool operator==(const MetricValue&) const = default;
};

/// A run's metric values, each the mean over the folds.
struct Evaluation {
    std::map<std::string, MetricValue, std::less<>> values;
    /// Means over the folds, rounded to whole users and hits.
    EvaluationCounts counts;
    /// The reported values are those of returning users: over a tenth of the test users are new.
    bool returningOnly = false;
    /// The hits behind the reported values, summed over the folds.
    std::size_t reportedHits = 0;
    StageSeconds seconds;

    /// Has no values if the metric was not measured.
    [[nodiscard]] MetricValue metricValue(const Metric& metric) const;
    /// The reported value. Empty if it was not measured, or does not apply.
    [[nodiscard]] std::optional<double> value(const Metric& metric) const;
    /// The confidence interval of a per-user metric, and the range across folds of any other.
    [[nodiscard]] std::optional<Interval> band(const Metric& metric) const;
    void addInterval(const Metric& metric, const Deviations& deviations);

    /// Says so if many users are new. `returningShown` is whether the values beside it leave them out.
    [[nodiscard]] std::optional<Text> newUsersNote(bool returningShown) const;
    /// Rough counts let many runs share a sentence.
    enum class Rounding { Exact, Rough };
    /// Why the values may misrepresent the model: too few hits, mostly fallback, or hits on new items.
    [[nodiscard]] std::vector<Text> warnings(Rounding rounding = Rounding::Exact) const;
};

/// Under this many, there is too little to tell how accurate lists are.
inline constexpr std::size_t minHits = 100;

/// Each test user's ratio over all folds, weighted so that every fold counts alike, as it does in the mean.
/// Empty for a metric that has no per-user values, or does not apply.
UserRatios userRatiosOf(const Pipeline& pipeline, const Run& run, const Metric& metric, bool returningOnly,
                        const Job& job);

/// Throws Error if the run cannot work on this data, or if the test set is empty.
Evaluation evaluate(const Pipeline& pipeline, const Run& run, const Metrics& metrics, const Job& job = {},
                    CacheDepth cacheDepth = {});

} // namespace recscope
