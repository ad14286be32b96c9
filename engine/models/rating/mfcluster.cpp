#include "engine/compute/kernels.h"
#include "engine/compute/product_kernels.h"
#include "engine/models/rating/imputed_rows.h"
#include "engine/models/rating/mf.h"
#include "engine/models/rating/rating_similarity.h"
#include "engine/models/rating/user_tree.h"

#include <fmt/format.h>

namespace recscope {
namespace {

class ClusterScorer final : public MfScorer {
public:
    ClusterScorer(const MfModel& model, const ImputedRows& filled,
                  std::shared_ptr<const Clustering> clustering, std::size_t k, const Job& job)
        : MfScorer(model, job),
          state_(model.factors().state()),

          filled_(filled),
          clustering_(std::move(clustering)),
          best_(k),
          cosines_(1, state_.users.rows()),
          blended_(1, state_.users.columns()) {}

    std::vector<float> predict(const Query& query, std::span<const Index> items) override {
        return predictByScores(query, items);
    }

private:
    struct Circle {
        Index cluster = 0;
        float ownMean = 0;
        /// The k most similar users of the cluster, with weights that add up to 1.
        std::vector<Scored> neighbours;
    };

    /// A clustered user stays in their cluster, unless an edit brings them nearest to another centroid than
    /// before.
    [[nodiscard]] Index clusterOf(Index user, std::span<const float> vector) const {
        const Index own = user == IndexMap::absent ? IndexMap::absent : clustering_->clusterOf(user);
        if (own != IndexMap::absent && std::ranges::equal(vector, state_.users[user])) {
            return own;
        }
        const Index nearest = clustering_->nearestTo(vector);
        return own != IndexMap::absent && nearest == clustering_->nearestTo(state_.users[user]) ? own
                                                                                                : nearest;
    }

    Circle circleOf(const Query& query, const CompactHistory& history) {
        const std::optional<Matrix> vector = vectorOf(query);
        if (!vector || clustering_->count() == 0) {
            return {};
        }
        const Index self = observed().placeOf(query);

        const ImputedRows::Row row = filled_.rowOf((*vector)[0], history.row());
        Circle circle{clusterOf(self, (*vector)[0]), row.mean};
        filled_.compare(row, cosines_[0]);
        candidates_.clear();
        for (const Index user : clustering_->membersOf(circle.cluster)) {
            if (user != self && cosines_[0][user] > 0) {
                candidates_.push_back({user, cosines_[0][user]});
            }
        }
        const std::span<const Scored> nearest = best_.select(candidates_);
        float total = 0;
        std::ranges::for_each(nearest, [&](Scored neighbour) { total += neighbour.score; });
        std::ranges::transform(nearest, std::back_inserter(circle.neighbours), [&](Scored neighbour) {
            return Scored{neighbour.index, neighbour.score / total};
        });
        return circle;
    }

    void predictAll(const Query& query, const CompactHistory& history,
                    std::span<float> predictions) override {
        const Circle circle = circleOf(query, history);
        if (circle.neighbours.empty()) {
            MfScorer::predictAll(query, history, predictions);
            return;
        }
        // The weighted mean of imputed rows is the imputed row of the weighted mean vector.
        combineRows(circle.neighbours, state_.users, blended_[0]);
        float base = circle.ownMean;
        for (const auto [user, weight] : circle.neighbours) {
            base += weight * (means().mean() - filled_.meanOf(user));
        }
        predictFrom(blended_[0], base, history, predictions);
        for (const auto [user, weight] : circle.neighbours) {
            for (const auto [item, residual] : filled_.residualsOf(user)) {
                predictions[item] += weight * residual;
            }
        }
    }

    std::vector<std::vector<Contribution>> evidence(const Query& query, const CompactHistory& history,
                                                    std::span<const Index> places) override {
        const Circle circle = circleOf(query, history);
        if (circle.neighbours.empty()) {
            return MfScorer::evidence(query, history, places);
        }
        std::vector<std::vector<Contribution>> parts(places.size());
        for (std::size_t at = 0; at < places.size(); ++at) {
            if (observed().byItem.length(places[at]) > 0) {
                std::ranges::transform(
                    circle.neighbours, std::back_inserter(parts[at]),
                    [&](Scored neighbour) { return partOf(neighbour, places[at], circle.cluster); });
                parts[at].push_back(
                    {.kind = ContributionKind::Base,
                     .weight = static_cast<double>(circle.ownMean),
                     .text = Text::tr("The mean of this user's actual and predicted ratings")});
            }
        }
        return parts;
    }

    [[nodiscard]] Contribution partOf(Scored neighbour, Index item, Index cluster) const {
        const Index user = observed().users.indices[neighbour.index];
        const Training& training = *observed().training;
        const std::string& id = training.users->ids[user];
        const std::optional<float> real = observed().byUser[neighbour.index].find(item);
        const float rating =
            real.value_or(means().mean() + dot(state_.users[neighbour.index], state_.items[item]));
        return {ContributionKind::User,
                static_cast<double>(neighbour.score * (rating - filled_.meanOf(neighbour.index))), user,
                real ? Text::tr("User %1 (cluster %2) rated it %3").with(id, cluster + 1, rating)
                     : Text::tr("User %1 (cluster %2), predicted %3")
                           .with(id, cluster + 1,
                                 fmt::format("{:.3g}", std::clamp(rating, training.lowestRating,
                                                                  training.highestRating)))};
    }

    const Factorisation& state_;

    const ImputedRows& filled_;
    std::shared_ptr<const Clustering> clustering_;
    TopK best_;
    Matrix cosines_;
    Matrix blended_;
    std::vector<Scored> candidates_;
};

/// The factorisation and the tree are cached apart, and the cut is made when scoring, so moving it repeats
/// neither.
class MfClusterModel final : public MfModel, public ClusteredModel {
public:
    explicit MfClusterModel(const FitInput& input)
        : MfModel(input),
          filled_(factors().state(), input.settings.choice("similarity") == "pearson", input.job) {
        const bool cosine = input.settings.choice("distance") == "cosine";
        tree_ = input.cache.obtain<UserTree>(keyOf(input).with(cosine), input.job, [&] {
            return growUserTree(factors().state(), cosine, input.seed, input.job);
        });
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings, const Job& job) const override {
        return std::make_unique<ClusterScorer>(*this, filled_, clustering(settings), settings.count("k"),
                                               job);
    }
    [[nodiscard]] std::shared_ptr<const Clustering> clustering(const Settings& settings) const override {
        return std::make_shared<const Clustering>(factors().state(), tree_, settings.count("clusters"),
                                                  settings.number("max_distance"));
    }
    [[nodiscard]] std::size_t bytes() const override { return MfModel::bytes() + filled_.bytes(); }

private:
    ImputedRows filled_;
    std::shared_ptr<const UserTree> tree_;
};

Text samplingNote(const Training& training) {
    const std::vector<std::size_t> lengths = training.byUser.rowLengths();
    const std::size_t users = lengths.size() - static_cast<std::size_t>(std::ranges::count(lengths, 0U));
    return users <= UserTree::maxClustered ? Text()
                                           : Text::tr("A sample of at most %1 of the %2 users was clustered. "
                                                      "The others were assigned to the nearest cluster.")
                                                 .with(UserTree::maxClustered, users);
}

std::vector<Parameter> clusterParameters() {
    std::vector<Parameter> parameters{
        {.key = "clusters",
         .label = Text::tr("Clusters"),
         .help = Text::tr("The number of clusters that the dendrogram is cut into, unless a distance "
                          "threshold is set. More clusters leave fewer neighbours to choose from."),
         .type = ParameterType::Count,
         .stage = Stage::Rank,
         .defaultValue = 8,
         .allowed = {1, 1'000'000},
         .grid = {1, 2, 4, 8, 16, 32},
         .scale = Scale::Logarithmic,
         .overruledBy = {"max_distance"}},
        ratingNeighboursParameter(30, Text::tr("How many of the most similar users in the same cluster are "
                                               "used. A higher k gives more stable predictions.")),
        {.key = "distance",
         .label = Text::tr("Distance"),
         .help = Text::tr("The distance between users' latent factors that is used for clustering. Euclidean "
                          "tends to give one giant cluster."),
         .type = ParameterType::Choice,
         .choices = {{"cosine", Text::tr("Cosine")}, {"euclidean", Text::tr("Euclidean")}}},
        {.key = "similarity",
         .label = Text::tr("Similarity"),
         .help = Text::tr("How two users' ratings are compared once the missing ones are filled in. Pearson "
                          "subtracts each user's mean first."),
         .type = ParameterType::Choice,
         .choices = {{"pearson", Text::tr("Pearson")}, {"cosine", Text::tr("Cosine")}}},
        {.key = "max_distance",
         .label = Text::tr("Distance threshold"),
         .help = Text::tr("Cuts the dendrogram at this distance instead of into a fixed number of clusters; "
                          "0 turns it off. A lower value gives more clusters."),
         .stage = Stage::Rank,
         .allowed = {0, 1'000'000},
         .grid = {0.2, 0.4, 0.6, 0.8, 1, 1.2},
         .special = SpecialValue{.label = Text::tr("off")},
         .advanced = true}};
    for (Parameter& factorising : mfParameters(50, 50, 0.01, 0.1)) {
        factorising.advanced = true;
        parameters.push_back(std::move(factorising));
    }
    return parameters;
}

} // namespace

ModelMethod describeMfCluster() {
    return {.about = {.name = "mfcluster",
                      .label = Text::tr("MF with clusters"),
                      .summary = Text::tr("Fills in missing ratings by matrix factorisation, then runs user "
                                          "kNN within clusters of users."),
                      .citation = "Dong Miao and Wang Qizong, 基于矩阵分解和层次聚类的协同过滤推荐算法",
                      .need = DataRequirement::Ratings,
                      .parameters = clusterParameters()},
            .capabilities = implements<SimilarItems, ClusteredModel, RatingPredictor, FactorModel>(),
            .loss = Text::tr("Squared error"),
            .trainsAs = "mf",
            .unscored = Text::tr("It has no training interactions."),
            .warning = samplingNote,
            .fit = fitAs<MfClusterModel>};
}

} // namespace recscope
