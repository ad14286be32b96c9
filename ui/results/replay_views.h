#pragma once

#include "engine/study/field/replay.h"
#include "ui/charts/chart_data.h"
#include "ui/widgets/table.h"

#include <QCoreApplication>

namespace recscope::ui {

class ReplayViews {
    Q_DECLARE_TR_FUNCTIONS(ReplayViews)

public:
    /// Of the replay's first metric.
    ReplayViews(const Replay& replay, bool returningOnly)
        : replay_(replay),
          metric_(*replay.metrics.front()),
          audience_(returningOnly ? &Figure::returning : &Figure::all) {}

    [[nodiscard]] QString conclusion() const;
    [[nodiscard]] QStringList cautions() const;
    [[nodiscard]] ChartData byPeriod(const Metric& metric) const;
    [[nodiscard]] ChartData newcomers() const;
    [[nodiscard]] Table table() const;
    [[nodiscard]] QString legend() const;

private:
    [[nodiscard]] bool hasTooFewHits(const ReplayedRun& run) const;
    [[nodiscard]] std::optional<double> figureIn(const std::map<std::string, Figure, std::less<>>& figures,
                                                 const Metric& metric) const;
    [[nodiscard]] const ReplayedRun*
    bestBy(const std::function<const Evaluation&(const ReplayedRun&)>& evaluationOf) const;
    [[nodiscard]] QString audienceName() const;
    [[nodiscard]] AxisData periodAxis() const;
    [[nodiscard]] ChartPoint pointAt(std::size_t period, double value) const;

    const Replay& replay_;
    const Metric& metric_;
    std::optional<double> Figure::*audience_;
};

} // namespace recscope::ui
