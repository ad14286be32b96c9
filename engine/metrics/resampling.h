#pragma once

#include "engine/metrics/metric.h"

namespace recscope {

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

inline constexpr std::size_t resamplingDraws = 2000;
/// Resampling fewer users than this says nothing of other users.
inline constexpr std::size_t fewestResampledUsers = 10;

/// For each draw of users, how far the metric is from its value over all of them. Empty with too few users.
using Deviations = std::vector<double>;

/// The samples that have ratios must be over the same users. They get the same draws, which depend on the
/// seed and the number of users alone.
std::vector<Deviations> resample(std::span<const UserRatios> samples, std::uint64_t seed, const Job& job);

/// The middle 95% of the draws.
std::optional<Interval> intervalAround(double value, Deviations deviations);

struct Difference {
    double value = 0;
    std::optional<Interval> interval;
    /// Two-sided.
    std::optional<double> p;

    [[nodiscard]] bool isClear() const { return p && *p < 0.05; }
};

/// `value` is the first figure less the second, and the deviations come from the same draws.
Difference pairedDifference(double value, const Deviations& first, const Deviations& second);

/// Holm's correction of those that have a p-value.
void correctForMany(std::vector<Difference*> differences);

} // namespace recscope
