#pragma once

#include "engine/analysis/inspect/factor_map.h"
#include "engine/data/profile.h"
#include "engine/evaluation/pipeline.h"
#include "engine/models/model.h"
#include "engine/models/rating/user_tree.h"

namespace recscope {

/// Statistics of a kNN graph: the distribution of its similarities, and its hubs.
struct Neighbourhood {
    bool ofUsers = false;
    std::size_t k = 0;
    /// Whose nearest were looked up: everyone's, or in large data an even sample's.
    std::size_t asked = 0;
    /// Of the similarities to the k nearest, without the outliers.
    std::vector<Bin> similarities;
    /// How many similarities are so high that they would squeeze the rest into one bin.
    std::size_t outliers = 0;
    /// Each user or item with a training interaction, scored by how many others have it among their nearest,
    /// the highest first.
    std::vector<Scored> hubs;
};

/// Of users where the method has `SimilarUsers`, and otherwise of items.
Neighbourhood neighbourhoodOf(const Model& model, const ModelSpec& spec, const Training& training,
                              const Job& job);

/// A category that is over-represented in a cluster's interactions, and by what ratio.
struct CategoryLift {
    std::string category;
    double ratio = 1;
};

/// A cluster of users: its size, its typical categories and its favourite items.
struct ClusterSummary {
    std::size_t size = 0;
    /// The member with the most interactions.
    Index example = 0;
    /// The strongest first.
    std::vector<CategoryLift> lifts;
    /// The items that its members rate furthest above everybody else.
    std::vector<Index> favourites;
};

/// Of the largest clusters. Without `categories` they have no category lifts.
std::vector<ClusterSummary> summariseClusters(const Clustering& clustering, const Factorisation& state,
                                              const LabelColumn* categories, const Job& job);

/// What a fitted model has to show.
enum class ModelKind {
    /// Only what it scores for a new user.
    Plain,
    Neighbours,
    Factors,
    /// Factors, and a clustering of the users by them.
    Clusters,
};

ModelKind kindOf(const ModelMethod& method);

/// What a fitted model has learnt: factor maps, neighbourhoods or clusters, whichever it has.
struct ModelInsight {
    std::shared_ptr<const Fold> fold;
    std::shared_ptr<const Model> model;
    std::optional<FactorMap> itemMap;
    std::optional<FactorMap> userMap;
    std::optional<Neighbourhood> neighbourhood;
    std::shared_ptr<const Clustering> clustering;
    /// Of the largest clusters.
    std::vector<ClusterSummary> clusters;
    /// For a model with none of the above: what it scores for a new user, the best first.
    std::vector<Scored> newUserScores;
    Text warning;
};

/// On the first fold.
ModelInsight insightOf(const Pipeline& pipeline, const Run& run, const Job& job);

} // namespace recscope
