#pragma once

#include "engine/study/findings.h"
#include "ui/charts/chart_data.h"
#include "ui/widgets/table_model.h"

#include <QCoreApplication>

namespace recscope::ui {

/// Each of these has a row, or a bar, for each run of its comparison or lineup, in order.
struct ComparisonViews {
    Q_DECLARE_TR_FUNCTIONS(ComparisonViews)

public:
    static Table figures(const Comparison& comparison);
    /// What the second lines and the marks of `figures` mean.
    static QString figuresLegend(const Comparison& comparison);
    /// Empty if every band is an interval.
    static QString foldRangeNote(const Metrics& metrics, std::size_t folds);
    /// In the first metric.
    static Table differences(const Comparison& comparison);
    static QString differencesLegend(const Comparison& comparison);
    /// A point's target is its run's place.
    static ChartData differencesChart(const Comparison& comparison);
    /// The first metric under both splits.
    static Table byTime(const Comparison& random, const Comparison& byTime);
    static Table costs(const Lineup& lineup, const std::vector<Cost>& costs);
    static QString costsLegend();
};

} // namespace recscope::ui
