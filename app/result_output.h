#pragma once

#include "app/json.h"
#include "engine/study/evaluation.h"
#include "engine/text/csv_writer.h"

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

// These leave their row open.
CsvWriter& runCells(CsvWriter& csv, const Run& run);
CsvWriter& resultHeader(CsvWriter& csv, const Metrics& metrics);
CsvWriter& resultCells(CsvWriter& csv, const Result& result, const Metrics& metrics);

} // namespace recscope::app
