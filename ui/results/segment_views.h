#pragma once

#include "engine/study/compare/segments.h"
#include "ui/charts/chart_data.h"
#include "ui/widgets/table_model.h"

#include <QCoreApplication>

namespace recscope::ui {

struct SegmentViews {
    Q_DECLARE_TR_FUNCTIONS(SegmentViews)

public:
    /// A row for each segment, and a column for each run.
    static Table table(const Breakdown& breakdown);
    static QString legend(const Breakdown& breakdown);
    /// The run's difference from the baseline, or the baseline's own figures. A point's target is its
    /// segment.
    static ChartData chart(const Breakdown& breakdown, std::size_t run);
    /// The run whose differences tell most: the current one unless that is the baseline.
    static std::size_t challenger(const Lineup& lineup, const Run& current);
};

} // namespace recscope::ui
