#pragma once

#include "engine/analysis/inspect/cold_model_views.h"
#include "engine/analysis/inspect/epochs.h"
#include "engine/analysis/inspect/insight.h"
#include "engine/results/chart.h"
#include "engine/results/result.h"

namespace recscope {

/// Puts what a model has learnt into charts and tables.
class InsightViews {
public:
    static Chart loss(const Run& training, std::span<const EpochPoint> points);
    static Chart validation(const Run& training, std::span<const EpochPoint> points);

    static Chart map(const Insight& insight, bool ofUsers);
    static LinkedTable classes(const Insight& insight);
    static LinkedTable clusters(const Insight& insight, bool hasCategories);

    static Chart similarities(const Neighbourhood& neighbourhood);
    static Chart hubsAgainstRows(const Insight& insight);
    static LinkedTable hubs(const std::shared_ptr<const Insight>& insight);

    static Chart scoresAgainstRows(const Insight& insight);
    static LinkedTable strangerScores(const std::shared_ptr<const Insight>& insight);
};

} // namespace recscope
