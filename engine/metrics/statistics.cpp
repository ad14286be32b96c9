#include "engine/metrics/statistics.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace recscope {
namespace {

constexpr double tailShare = 0.025;

double criticalT(double freedom) {
    return quantile(complement(boost::math::students_t(freedom), tailShare));
}

Difference tTest(double value, double variance, double freedom) {
    if (variance <= 0) {
        return {value};
    }
    const double error = std::sqrt(variance);
    const double margin = criticalT(freedom) * error;
    return {value, Interval{value - margin, value + margin},
            2 * cdf(complement(boost::math::students_t(freedom), std::abs(value) / error))};
}

/// Welch and Satterthwaite's. Written in shares of the variance, so that no square overflows.
double welchFreedom(const Moments& first, const Moments& second) {
    const double share = first.varianceOfMean() / (first.varianceOfMean() + second.varianceOfMean());
    return 1 / (share * share / static_cast<double>(first.count() - 1) +
                (1 - share) * (1 - share) / static_cast<double>(second.count() - 1));
}

} // namespace

void Moments::add(double value) {
    const double step = value - mean_;
    mean_ += step / static_cast<double>(++count_);
    squares_ += step * (value - mean_);
}

Difference oneSampleTest(const Moments& sample) {
    return tTest(sample.mean(), sample.varianceOfMean(), static_cast<double>(sample.count()) - 1);
}

Difference welchTest(const Moments& first, const Moments& second) {
    const double value = first.mean() - second.mean();
    const double variance = first.varianceOfMean() + second.varianceOfMean();
    return std::min(first.count(), second.count()) < 2 || variance <= 0
               ? Difference{value}
               : tTest(value, variance, welchFreedom(first, second));
}

Difference pooledTest(const Moments& first, const Moments& second) {
    const auto one = static_cast<double>(first.count());
    const auto other = static_cast<double>(second.count());
    const double freedom = one + other - 2;
    const double variance =
        ((one - 1) * first.variance() + (other - 1) * second.variance()) / std::max(freedom, 1.0);
    return tTest(first.mean() - second.mean(), variance * (1 / one + 1 / other), freedom);
}

std::optional<Interval> liftInterval(const Moments& first, const Moments& second) {
    if (!welchTest(first, second).p || second.mean() <= 0) {
        return std::nullopt;
    }
    // The ratios r with (m1 − r·m2)² ≤ t²·(v1 + r²·v2).
    const double t = criticalT(welchFreedom(first, second));
    const double ratio = first.mean() / second.mean();
    const double own = t * t * first.varianceOfMean() / (second.mean() * second.mean());
    const double base = t * t * second.varianceOfMean() / (second.mean() * second.mean());
    if (base >= 1) {
        return std::nullopt;
    }
    const double margin = std::sqrt(own * (1 - base) + ratio * ratio * base);
    return Interval{(ratio - margin) / (1 - base) - 1, (ratio + margin) / (1 - base) - 1};
}

Difference signTest(std::size_t wins, std::size_t losses) {
    using boost::math::binomial;
    const auto trials = static_cast<double>(wins + losses);
    const auto successes = static_cast<double>(wins);
    if (trials == 0) {
        return {0.5};
    }
    return {successes / trials,
            Interval{binomial::find_lower_bound_on_p(trials, successes, tailShare),
                     binomial::find_upper_bound_on_p(trials, successes, tailShare)},
            std::min(1.0, 2 * cdf(binomial(trials, 0.5), static_cast<double>(std::min(wins, losses))))};
}

double chiSquareP(std::span<const std::size_t> counts, std::span<const double> shares) {
    const double perShare = static_cast<double>(std::reduce(counts.begin(), counts.end())) /
                            std::reduce(shares.begin(), shares.end());
    double statistic = 0;
    for (std::size_t group = 0; group < counts.size(); ++group) {
        const double expected = shares[group] * perShare;
        statistic += std::pow(static_cast<double>(counts[group]) - expected, 2) / expected;
    }
    return cdf(complement(boost::math::chi_squared(static_cast<double>(counts.size() - 1)), statistic));
}

double requiredSampleSize(double difference, double firstVariance, double secondVariance) {
    const boost::math::normal standard;
    const double errors = quantile(standard, 1 - tailShare) + quantile(standard, 0.8);
    return std::max(
        2.0, std::ceil(errors * errors * (firstVariance + secondVariance) / (difference * difference)));
}

} // namespace recscope
