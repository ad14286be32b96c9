#pragma once

#include "engine/study/findings.h"
#include "ui/charts/chart_data.h"
#include "ui/widgets/table_model.h"

#include <QCoreApplication>

namespace recscope::ui {

struct SearchViews {
    Q_DECLARE_TR_FUNCTIONS(SearchViews)

public:
    /// The lineup and the trials, with their Pareto front. A point's target counts through the lineup, and
    /// then the trials.
    static ChartData tradeOff(const Experiment& experiment, const SearchFindings& findings, const Metric& x,
                              const Metric& y);
    /// A row for each of the trials at these places.
    static Table trials(const Experiment& experiment, const Outcomes& outcomes,
                        const std::vector<std::size_t>& places);
};

} // namespace recscope::ui
