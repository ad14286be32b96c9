#pragma once

#include "engine/study/cluster_facts.h"
#include "engine/study/factor_map.h"
#include "engine/study/neighbourhood.h"
#include "engine/study/pipeline.h"

namespace recscope {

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
