#pragma once

#include "engine/analysis/inspect/cold_model_formatter.h"
#include "engine/analysis/inspect/epochs.h"
#include "engine/analysis/inspect/insight.h"
#include "engine/results/chart.h"
#include "engine/results/result.h"

namespace recscope {

/// Puts what a model has learnt into charts and tables.
class InsightFormatter {
public:
    static Chart loss(const Run& training, std::span<const EpochPoint> points);
    static Chart validation(const Run& training, std::span<const EpochPoint> points);

    static Chart map(const ModelInsight& insight, bool ofUsers);
    static LinkedTable latentFactors(const ModelInsight& insight);
    static LinkedTable clusters(const ModelInsight& insight, bool hasCategories);

    static Chart similarities(const Neighbourhood& neighbourhood);
    static Chart hubsByCount(const ModelInsight& insight);
    static LinkedTable hubs(const std::shared_ptr<const ModelInsight>& insight);

    static Chart scoresByCount(const ModelInsight& insight);
    static LinkedTable newUserScores(const std::shared_ptr<const ModelInsight>& insight);
};

} // namespace recscope
