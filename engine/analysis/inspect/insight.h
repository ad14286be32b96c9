#pragma once

#include "engine/analysis/inspect/cluster_facts.h"
#include "engine/analysis/inspect/factor_map.h"
#include "engine/analysis/inspect/neighbourhood.h"
#include "engine/evaluation/pipeline.h"

namespace recscope {

/// What a fitted model has to show.
enum class ModelKind {
    /// Only what it scores for a stranger.
    Plain,
    Neighbours,
    Factors,
    /// Factors, and a clustering of the users by them.
    Clusters,
};

ModelKind kindOf(const ModelMethod& method);

/// What a model has learnt, as far as it has such things.
struct Insight {
    std::shared_ptr<const Fold> fold;
    std::shared_ptr<const Model> model;
    std::optional<FactorMap> itemMap;
    std::optional<FactorMap> userMap;
    std::optional<Neighbourhood> neighbourhood;
    std::shared_ptr<const Clustering> clustering;
    /// Of the largest clusters.
    std::vector<ClusterFacts> clusters;
    /// For a model with none of the above: what it scores for a stranger, the best first.
    std::vector<Scored> strangerScores;
    Text caveat;
};

/// On the first fold.
Insight insightOf(const Pipeline& pipeline, const Run& run, const Job& job);

} // namespace recscope
