#pragma once

#include "engine/data/profile.h"
#include "engine/study/factor_map.h"
#include "engine/study/pipeline.h"

namespace recscope {

/// Who is among the k nearest of whom.
struct Neighbourhood {
    bool ofUsers = false;
    std::size_t k = 0;
    /// Whose nearest were looked up: everyone's, or in large data an even sample's.
    std::size_t asked = 0;
    /// Of the similarities to the k nearest, without the outliers.
    std::vector<Bin> similarities;
    /// How many similarities are so high that they would squeeze the rest into one bin.
    std::size_t outliers = 0;
    /// Each user or item with a training row, scored by how many others have it among their nearest, the
    /// highest first.
    std::vector<Scored> hubs;
};

/// A category that makes up more of some users' rows than of everyone's.
struct Leaning {
    std::string category;
    double ratio = 1;
};

struct ClusterFacts {
    std::size_t size = 0;
    /// The member with the most rows.
    Index example = 0;
    /// The strongest first.
    std::vector<Leaning> leanings;
    /// The items that its members rate furthest above everybody else.
    std::vector<Index> favourites;
};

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

/// The run whose epochs are this run's, without a re-ranker. Empty for a model that has no epochs.
std::optional<Run> trainingRunOf(const Run& run);

/// RMSE for a model that predicts ratings, and otherwise precision.
const Metric& validationMetricOf(const Run& run);

struct EpochPoint {
    std::size_t epoch = 0;
    double loss = 0;
    /// Of a second fit, on the validation split. Empty if that fails, or has nothing to judge.
    std::optional<double> validation;
};

/// Trains, and reports each epoch as it ends.
void traceEpochs(const Pipeline& pipeline, const Run& training, const Job& job,
                 const std::function<void(const EpochPoint&)>& report);

} // namespace recscope
