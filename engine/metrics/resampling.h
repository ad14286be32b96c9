#pragma once

#include "engine/metrics/metric.h"

namespace recscope {

/// A confidence interval, or a range across folds.
struct Interval {
    double low = 0;
    double high = 0;

    bool operator==(const Interval&) const = default;
};

/// One metric of one run, with a ratio for each user of a population.
struct UserRatios {
    const Metric* metric = nullptr;
    std::vector<Ratio> ratios;
};

inline constexpr std::size_t bootstrapSamples = 2000;
/// A bootstrap over fewer users than this says nothing about other users.
inline constexpr std::size_t minBootstrapUsers = 10;

/// For each bootstrap sample of users, the metric less its value over all users. Empty with too few users.
using Deviations = std::vector<double>;

/// Bootstraps users. The samples that have ratios must be over the same users. They are paired: all get the
/// same draws, which depend only on the seed and the number of users.
std::vector<Deviations> bootstrap(std::span<const UserRatios> samples, std::uint64_t seed, const Job& job);

/// The 95% percentile bootstrap interval.
std::optional<Interval> intervalAround(double value, Deviations deviations);

/// An estimated difference, with its 95% confidence interval and its p-value.
struct Difference {
    double value = 0;
    std::optional<Interval> interval;
    /// Two-sided.
    std::optional<double> p;

    [[nodiscard]] bool isSignificant() const { return p && *p < 0.05; }
};

/// `value` is the first run's less the second's, and the deviations come from the same bootstrap samples.
Difference pairedDifference(double value, const Deviations& first, const Deviations& second);

/// Leaves alone those that have no p-value.
void holmCorrect(std::vector<Difference*> differences);

} // namespace recscope
