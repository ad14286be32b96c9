#pragma once

#include "engine/study/epochs.h"
#include "engine/study/insight.h"
#include "ui/charts/chart_data.h"
#include "ui/results/cold_model_views.h"
#include "ui/widgets/table_model.h"

#include <QCoreApplication>

namespace recscope::ui {

/// Puts what a model has learnt into charts and tables.
class InsightViews {
    Q_DECLARE_TR_FUNCTIONS(InsightViews)

public:
    static ChartData loss(const Run& training, std::span<const EpochPoint> points);
    static ChartData validation(const Run& training, std::span<const EpochPoint> points);

    static ChartData map(const Insight& insight, bool ofUsers);
    static LinkedTable classes(const Insight& insight);
    static LinkedTable clusters(const Insight& insight, bool hasCategories);

    static ChartData similarities(const Neighbourhood& neighbourhood);
    static ChartData hubsAgainstRows(const Insight& insight);
    static LinkedTable hubs(const std::shared_ptr<const Insight>& insight);

    static ChartData scoresAgainstRows(const Insight& insight);
    static LinkedTable strangerScores(const std::shared_ptr<const Insight>& insight);
};

} // namespace recscope::ui
