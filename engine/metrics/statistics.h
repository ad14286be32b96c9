#pragma once

#include "engine/metrics/resampling.h"

namespace recscope {

/// The count, mean and variance of a sample, by Welford's sums.
class Moments {
public:
    void add(double value);

    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] double mean() const { return mean_; }
    /// With n − 1. 0 for fewer than two values.
    [[nodiscard]] double variance() const {
        return count_ < 2 ? 0 : squares_ / static_cast<double>(count_ - 1);
    }
    [[nodiscard]] double varianceOfMean() const {
        return count_ < 2 ? 0 : variance() / static_cast<double>(count_);
    }

private:
    std::size_t count_ = 0;
    double mean_ = 0;
    double squares_ = 0;
};

// Confidence intervals are 95%, and p-values two-sided. Both are empty with fewer than two values, or with no
// variance.

/// The mean against 0, by Student's t.
Difference oneSampleTest(const Moments& sample);
/// The first mean less the second, by Welch's t.
Difference welchTest(const Moments& first, const Moments& second);
/// The same by Student's t, which assumes equal variances.
Difference pooledTest(const Moments& first, const Moments& second);
/// Fieller's interval of first / second − 1, which excludes 0 just when Welch's test is significant. Empty
/// too unless the second mean is significantly above 0.
std::optional<Interval> liftInterval(const Moments& first, const Moments& second);

/// The share of wins, with Clopper and Pearson's interval, and the exact sign test against a half.
Difference signTest(std::size_t wins, std::size_t losses);

/// Pearson's chi-square test of counts against shares, which need not add up to 1.
double chiSquareP(std::span<const std::size_t> counts, std::span<const double> shares);

/// The size of each of two equal groups for 80% power at the 5% level, given their variances.
double requiredSampleSize(double difference, double firstVariance, double secondVariance);

} // namespace recscope
