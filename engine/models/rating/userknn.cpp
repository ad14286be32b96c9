#include "engine/models/rating/mean_ratings.h"
#include "engine/models/rating/rating_similarity.h"

namespace recscope {
namespace {

struct UserKnnData {
    MeanRatings means;
    std::vector<float> userMeans;
    /// Of raw ratings under `cosine`, and otherwise of ratings less the user's mean.
    RatingSimilarity ratings;
};

class UserKnnScorer final : public RatingScorer, public SimilarUsers {
public:
    UserKnnScorer(const UserKnnData& data, const Settings& settings)
        : RatingScorer(data.means),
          data_(data),
          k_(static_cast<Index>(settings.count("k"))),
          damping_(static_cast<float>(settings.number("damping"))),
          centred_(settings.choice("similarity") != "cosine"),
          search_(data.ratings, settings.choice("similarity") == "pearson", settings.number("shrink")),
          all_(data.userMeans.size()),
          best_(k_),
          similarities_(data.userMeans.size()),
          votes_(observed().items.size()) {}

    std::vector<float> predict(const Query& query, std::span<const Index> items) override {
        return predictFromContributions(query, items);
    }

    std::vector<Scored> similarUsers(Index user) override {
        const Query query = Query::of(*observed().training, user);
        return observed().users.byIndex(similarTo(query, observed().historyOf(query.history)));
    }

private:
    std::span<const Scored> similarTo(const Query& query, const CompactHistory& history) {
        const float offset = centred_ ? meanOf(history.ratings) : 0;
        return search_(ratingsLess(history.row(), [&](Index) { return offset; }), observed().placeOf(query));
    }

    /// What to take off a stored value of this user's to get the deviation from their mean.
    [[nodiscard]] float offsetOf(Index user) const { return centred_ ? 0 : data_.userMeans[user]; }

    void predictAll(const Query& query, const CompactHistory& history,
                    std::span<float> predictions) override {
        // The nearest user first, each voting for those of their items that do not have k votes yet. A later
        // vote weighs 0, which is quicker than a branch that cannot be predicted.
        for (const auto [user, similarity] : all_.select(similarTo(query, history))) {
            const float offset = offsetOf(user);
            const std::array<float, 2> weights{0, similarity};
            const Index k = k_;
            for (const auto [item, value] : data_.ratings.row(user)) {
                votes_[item].add(weights[votes_[item].count < k ? 1 : 0], value - offset);
            }
        }
        means().predictAll(history, predictions);
        const float own = meanOf(history.ratings);
        for (Index item = 0; item < votes_.size(); ++item) {
            if (const NeighbourVotes votes = std::exchange(votes_[item], {}); votes.count > 0) {
                predictions[item] = own + votes.shift(damping_);
            }
        }
    }

    std::vector<std::vector<Contribution>> evidence(const Query& query, const CompactHistory& history,
                                                    std::span<const Index> places) override {
        std::ranges::fill(similarities_, TopK::excluded);
        for (const auto [user, similarity] : similarTo(query, history)) {
            similarities_[user] = similarity;
        }
        const auto own = static_cast<double>(meanOf(history.ratings));
        std::vector<std::vector<Contribution>> parts(places.size());
        for (std::size_t at = 0; at < places.size(); ++at) {
            const std::span<const Scored> nearest = best_.select(
                data_.ratings.column(places[at]), [&](Scored rater) { return similarities_[rater.index]; });
            float total = damping_;
            std::ranges::for_each(nearest, [&](Scored rater) { total += rater.score; });
            for (const auto [user, similarity] : nearest) {
                const float deviation =
                    observed().byUser[user].find(places[at]).value_or(0) - data_.userMeans[user];
                parts[at].push_back({ContributionKind::User,
                                     static_cast<double>(similarity * deviation / total),
                                     observed().users.indices[user]});
            }
            if (!nearest.empty()) {
                parts[at].push_back({.kind = ContributionKind::Base,
                                     .weight = own,
                                     .text = Text::tr("This user's mean rating")});
            }
        }
        return parts;
    }

    const UserKnnData& data_;
    Index k_;
    float damping_;
    bool centred_;
    RatingSimilarity::Search search_;
    TopK all_;
    TopK best_;
    std::vector<float> similarities_;
    std::vector<NeighbourVotes> votes_;
};

/// Which users count depends on the item, so similarities are worked out as they are asked for.
class UserKnnModel final : public Model {
public:
    explicit UserKnnModel(const FitInput& input) : data_(dataOf(input)) {}

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings,
                                                 const Job& /*job*/) const override {
        return std::make_unique<UserKnnScorer>(data_, settings);
    }
    [[nodiscard]] std::size_t bytes() const override { return data_.ratings.bytes(); }

private:
    static UserKnnData dataOf(const FitInput& input) {
        const std::shared_ptr<const CompactMatrix> observed = compactMatrixOf(input, Rows::Rated);
        const bool centred = input.settings.choice("similarity") != "cosine";
        std::vector<float> userMeans;
        Ragged<Scored> rows;
        for (Index user = 0; user < observed->users.size(); ++user) {
            const float mean = userMeans.emplace_back(meanOf(observed->byUser[user].ratings));
            rows.appendRow(ratingsLess(observed->byUser[user], [&](Index) { return centred ? mean : 0; }));
        }
        return {{observed, MeanRatings::usualDamping},
                std::move(userMeans),
                {std::move(rows), observed->items.size()}};
    }

    UserKnnData data_;
};

} // namespace

ModelMethod describeUserKnn() {
    const Parameter k =
        ratingNeighboursParameter(40, Text::tr("How many of the users who rated the item are used, most "
                                               "similar first. A higher k gives more stable predictions."));
    const Parameter similarity{
        .key = "similarity",
        .label = Text::tr("Similarity"),
        .help = Text::tr("Pearson compares mean-centred ratings on co-rated items, and adjusted cosine does "
                         "so on all items. Cosine compares raw ratings."),
        .type = ParameterType::Choice,
        .choices = {{"pearson", Text::tr("Pearson")},
                    {"cosine", Text::tr("Cosine")},
                    {"adjusted", Text::tr("Adjusted")}}};
    const Parameter damping =
        dampingParameter(0.5, Text::tr("Shrinks predictions with little evidence towards the user's mean. At "
                                       "0, items with a single rating fill the lists."));
    return {
        .about = {.name = "userknn",
                  .label = Text::tr("User kNN (ratings)"),
                  .summary = Text::tr("Predicts a rating from the ratings of similar users."),
                  .citation =
                      "The user-based prediction of Dong Miao and Wang Qizong, with shrinkage and damping",
                  .need = DataRequirement::Ratings,
                  .parameters = {k, similarity, ratingShrinkParameter(), damping}},
        .capabilities = implements<SimilarUsers, RatingPredictor>(),
        .unscored = Text::tr("It has no training interactions."),
        .fit = fitAs<UserKnnModel>};
}

} // namespace recscope
