#pragma once

#include "app/json.h"
#include "engine/study/evaluation.h"
#include "engine/text/csv_writer.h"
#include "engine/text/error.h"

namespace recscope::app {

// A run's figures as `evaluate`, `tune` and `run` write them.

struct Result {
    Run run;
    Evaluation evaluation;

    /// Empty if the metric was not measured.
    [[nodiscard]] Figure figure(const Metric& metric) const;
};

Json runJson(const Run& run);
Json figuresJson(const Result& result, const Metrics& metrics, std::optional<double> Figure::*audience);
Json resultJson(const Result& result, const Metrics& metrics);
/// Around the runs' results.
Json resultsJson(const Pipeline& pipeline, Json runs);

bool anyPredicts(std::span<const Result> results);
/// Runs go down and metrics across, unless the runs are so few that the other way is narrower.
std::string figuresTable(std::span<const Result> results, const Metrics& metrics,
                         std::optional<double> Figure::*audience);

/// Throws the first failure among results that each have a `named` run, as a script would want.
template <typename Each>
void requireAll(const std::vector<Each>& results) {
    for (const Each& each : results) {
        if (!each.failure.empty()) {
            throw Error(Text::tr("%1: %2").with(each.named.run.model.settings.text(), each.failure));
        }
    }
}

// These leave their row open.
CsvWriter& runCells(CsvWriter& csv, const Run& run);
CsvWriter& resultHeader(CsvWriter& csv, const Metrics& metrics);
CsvWriter& resultCells(CsvWriter& csv, const Result& result, const Metrics& metrics);

} // namespace recscope::app
