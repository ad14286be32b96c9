#pragma once

#include "engine/compute/scores.h"
#include "engine/data/entities.h"
#include "engine/metrics/resampling.h"

namespace recscope {

// Numbers and names as people read them, in English notation whatever the language.

std::string formatCount(double count);
std::string formatCount(std::size_t count);
std::string formatFixed(double number, int decimals);
/// With a plus before a number above 0.
std::string formatSigned(double number, int decimals);
/// About three significant digits, and no exponent for ordinary sizes.
std::string formatNumber(double number);
std::string formatPercent(double share);
/// With no more digits than it has: `4`, `3.5`.
std::string formatExact(double number);
std::string formatPValue(double p);
Text formatValue(const Parameter& parameter, double value);

/// For a headline. It is a dash where there is no value.
std::string formatMetric(const Metric& metric, std::optional<double> value);
/// With one more digit, so that close runs can be told apart.
std::string formatPrecisely(const Metric& metric, std::optional<double> value);
/// Signed, and in percentage points for a share.
Text formatChange(const Metric& metric, std::optional<double> change);
Text formatInterval(const Metric& metric, const Interval& interval);
Text formatChangeInterval(const Metric& metric, const Interval& interval);

/// With the cut-off where the field writes one, as in `Precision@10`.
Text labelAt(const Metric& metric, std::size_t top);
/// For the middle of a sentence: `precision`, but `NDCG`.
Text metricName(const Metric& metric);
/// One sentence, and which way is better.
Text explanationOf(const Metric& metric);

/// In one line, with dots between them.
Text titlesOf(const Entities& items, std::span<const Index> indices);
Text titlesOf(const Entities& items, std::span<const Scored> scored);

} // namespace recscope
