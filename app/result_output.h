#pragma once

#include "engine/analysis/explain/explainer.h"
#include "engine/results/result.h"
#include "engine/text/csv_writer.h"

#include <nlohmann/json.hpp>

namespace recscope::app {

using Json = nlohmann::ordered_json;

template <typename T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

inline Json intervalJson(const std::optional<Interval>& interval) {
    return interval ? Json::array({interval->low, interval->high}) : Json();
}

/// A flag as a boolean, a choice as its word, and a count as an integer.
Json valueJson(const Parameter& parameter, double value);
Json settingsJson(const Settings& settings);

/// Indented unless `compact`, and without a line end.
std::string jsonText(const Json& json, bool compact = false);

// A run's values as `evaluate`, `tune`, `replay` and `run` write them.

Json runJson(const Run& run);
Json valuesJson(const Evaluation& evaluation, const Metrics& metrics,
                std::optional<double> MetricValue::*audience);
Json measuredJson(const MeasuredRun& result, const Metrics& metrics);
/// Around the runs' results.
Json resultsJson(const Pipeline& pipeline, Json runs);

// These leave their row open.
CsvWriter& runCells(CsvWriter& csv, const Run& run);
CsvWriter& resultHeader(CsvWriter& csv, const Metrics& metrics);
CsvWriter& resultCells(CsvWriter& csv, const MeasuredRun& result, const Metrics& metrics);

/// Runs go down and metrics across, unless the runs are so few that the other way is narrower.
Table metricsTable(Text title, std::span<const MeasuredRun> results, Metrics metrics,
                   std::optional<double> MetricValue::*audience);
bool anyPredicts(std::span<const MeasuredRun> results);

// Lists.

/// Whom a reason may name. An export of every list must not tell what another user has.
enum class Naming { OtherUsers, Nobody };

/// How many reasons an item gets in JSON, before the rest are summed.
inline constexpr std::size_t reasonsInJson = 10;

Json listJson(std::span<const ExplainedItem> list, const Dataset& dataset, Naming naming);
std::string listTable(std::span<const ExplainedItem> list, const Entities& items);

} // namespace recscope::app
