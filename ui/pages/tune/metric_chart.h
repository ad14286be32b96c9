#pragma once

#include "engine/results/chart.h"
#include "ui/pages/tune/sweep_results.h"

namespace recscope::ui {

/// Makes one metric's chart from the results so far. It remembers each run's last whole curve, and leaves it
/// in as a ghost until the new one is whole.
class MetricChart {
public:
    Chart build(const Metric& metric, const Document& document, const SweepResults& results);

private:
    /// What the remembered curves were drawn against.
    Key context_;
    std::map<int, Series> lastWhole_;
};

} // namespace recscope::ui
