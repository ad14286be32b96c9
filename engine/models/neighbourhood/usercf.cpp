#include "engine/compute/overlaps.h"
#include "engine/models/neighbourhood/neighbours.h"
#include "engine/models/time_weights.h"

namespace recscope {
namespace {

/// Each item's users.
struct Audiences {
    explicit Audiences(const FitInput& input)
        : pairs(pairWeightsOf(input)),
          rows(input.training->byItem.indices(), input.training->byItem.columns(), input.job.part(0, 10)) {
        for (const Index user : rows.columns()) {
            sizes.push_back(pairs ? sumOfPowers(pairs->byUser[user], 2)
                                  : static_cast<double>(input.training->byUser.length(user)));
            roots.push_back(std::sqrt(sizes.back()));
        }
        if (pairs) {
            weighted = withPlaces(pairs->byItem, rows.places());
        }
    }

    [[nodiscard]] Overlaps overlaps() const { return Overlaps(rows, pairs ? &weighted : nullptr); }
    [[nodiscard]] std::size_t bytes() const { return rows.bytes() + weighted.bytes() + 2 * bytesOf(roots); }

    /// Null where every pair weighs 1.
    std::shared_ptr<const PairWeights> pairs;
    BitRows rows;
    Ragged<Scored> weighted;
    /// By place: the user's number of interactions, or the sum of their squared weights, and its root.
    std::vector<double> sizes;
    std::vector<double> roots;
};

/// Finds the users most like a history.
class UserSearch {
public:
    UserSearch(const Training& training, const Audiences& audiences, const Settings& settings)
        : training_(training),
          audiences_(audiences),
          jaccard_(settings.choice("similarity") == "jaccard"),
          iif_(settings.flag("iif")),
          weigher_(training, TimeWeights::of(settings)),
          overlaps_(audiences.overlaps()),
          best_(settings.count("k")) {
        if (jaccard_ && iif_) {
            shared_.emplace(audiences.overlaps());
        }
    }

    std::span<const Scored> operator()(const Query& query) {
        const std::span<const float> weights = weigher_.of(query);
        terms_.clear();
        for (std::size_t place = 0; place < weights.size(); ++place) {
            if (weights[place] > 0 && training_.popularity(query.history.indices[place]) > 0) {
                terms_.push_back({query.history.indices[place], weights[place]});
            }
        }
        if (terms_.empty()) {
            return {};
        }
        if (shared_) {
            shared_->sum(terms_);
        }
        for (Scored& term : terms_) {
            term.score *= iif_ ? inverseFrequency(training_.popularity(term.index)) : 1;
        }
        overlaps_.sum(terms_);
        const double own = std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
        const Index self = query.user.value_or(training_.byUser.rows());
        if (!jaccard_) {
            return overlaps_.nearest({std::sqrt(own), audiences_.roots}, self, best_);
        }

        return best_.select(overlaps_.entries(), [&](Scored other) {
            const double either = own + audiences_.sizes[audiences_.rows.places()[other.index]] -
                                  static_cast<double>(shared_ ? (*shared_)[other.index] : other.score);
            return other.index == self ? TopK::excluded
                                       : static_cast<float>(static_cast<double>(other.score) / either);
        });
    }

private:
    const Training& training_;
    const Audiences& audiences_;
    bool jaccard_;
    bool iif_;
    HistoryWeigher weigher_;
    std::vector<Scored> terms_;
    Overlaps overlaps_;
    /// Under IIF the overlap is no count, and Jaccard's union needs one.
    std::optional<Overlaps> shared_;
    TopK best_;
};

class UserCfScorer final : public Scorer, public SimilarUsers {
public:
    UserCfScorer(const Training& training, const Audiences& audiences, const NeighbourLists& neighbours,
                 const Settings& settings)
        : training_(training),
          pairs_(audiences.pairs.get()),
          neighbours_(neighbours),
          k_(settings.count("k")),
          weighted_(settings.flag("weighted")),
          search_(training, audiences, settings),
          votes_(training.items->size()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        for (std::size_t place = 0; place < queries.size(); ++place) {
            votes_.clear();
            for (const auto [user, similarity] : neighboursOf(queries[place])) {
                vote(user, similarity);
            }
            sink(place, votes_.scores());
        }
    }

    std::vector<std::vector<Contribution>> explain(const Query& query,
                                                   std::span<const Index> items) override {
        std::vector<std::vector<Contribution>> parts(items.size());
        for (const auto [user, similarity] : neighboursOf(query)) {
            for (std::size_t place = 0; place < items.size(); ++place) {
                if (const std::optional<std::size_t> at = training_.byUser[user].placeOf(items[place])) {
                    const float weight = weightOf(user, *at) * similarity;
                    parts[place].push_back({ContributionKind::User, static_cast<double>(weight), user});
                }
            }
        }
        return parts;
    }

    std::vector<Scored> similarUsers(Index user) override {
        const std::span<const Scored> found = neighboursOf(Query::of(training_, user));
        return {found.begin(), found.end()};
    }

private:
    std::span<const Scored> neighboursOf(const Query& query) {
        return query.user && !query.edited && neighbours_.rows() > 0 ? nearest(neighbours_[*query.user], k_)
                                                                     : search_(query);
    }

    [[nodiscard]] float weightOf(Index user, std::size_t place) const {
        return (weighted_ ? voteWeight(training_.byUser[user], place, training_) : 1) *
               (pairs_ != nullptr ? pairs_->byUser[user][place].score : 1);
    }

    void vote(Index user, float similarity) {
        const SparseRow row = training_.byUser[user];
        if (!weighted_ && pairs_ == nullptr) {
            votes_.add(row.indices, similarity);
            return;
        }
        ratedRow_.resize(row.size());
        for (std::size_t place = 0; place < row.size(); ++place) {
            ratedRow_[place] = {row.indices[place], weightOf(user, place)};
        }
        votes_.add(ratedRow_, similarity);
    }

    const Training& training_;
    const PairWeights* pairs_;
    const NeighbourLists& neighbours_;
    std::size_t k_;
    bool weighted_;
    UserSearch search_;
    Accumulator votes_;
    std::vector<Scored> ratedRow_;
};

class UserCfModel final : public Model {
public:
    explicit UserCfModel(const FitInput& input) : training_(input.training), audiences_(input) {
        // A search by recency reads only a few items, and most queries are then not the training histories.
        if (input.settings.number("recency") == 0) {
            neighbours_ = findNeighbours(training_->byUser.rows(), input.job, [&] {
                return [&, search = UserSearch(*training_, audiences_, input.settings)](Index user) mutable {
                    return search(Query::of(*training_, user));
                };
            });
        }
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings,
                                                 const Job& /*job*/) const override {
        return std::make_unique<UserCfScorer>(*training_, audiences_, neighbours_, settings);
    }
    [[nodiscard]] std::size_t bytes() const override { return audiences_.bytes() + neighbours_.bytes(); }

private:
    std::shared_ptr<const Training> training_;
    Audiences audiences_;
    NeighbourLists neighbours_;
};

} // namespace

ModelMethod describeUserCf() {
    const Parameter k =
        neighbourCountParameter(80, Text::tr("How many similar users are used. A higher k gives more stable "
                                             "lists, and favours popular items."));
    const Parameter similarity{.key = "similarity",
                               .label = Text::tr("Similarity"),
                               .help =
                                   Text::tr("How the overlap of two users' histories is normalised. Jaccard "
                                            "favours users whose histories are of similar length."),
                               .type = ParameterType::Choice,
                               .choices = {{"cosine", Text::tr("Cosine")}, {"jaccard", Text::tr("Jaccard")}}};
    const Parameter iif{.key = "iif",
                        .label = Text::tr("Discount popular items (IIF)"),
                        .help = Text::tr("Inverse item frequency: sharing a rare item counts for more than "
                                         "sharing a best-seller. It tends to raise coverage a little."),
                        .type = ParameterType::Flag};
    return {.about = {.name = "usercf",
                      .label = Text::tr("UserCF"),
                      .summary = Text::tr("User-based kNN for top-N recommendation."),
                      .citation = "Xiang Liang, Recommender System Practice, ch. 2",
                      .parameters = {k, similarity, iif, weightedParameter(), halfLifeParameter(),
                                     recencyParameter(Stage::Fit)}},
            .capabilities = implements<SimilarUsers>(),
            .unscored = Text::tr("None of the k most similar users contributes to its score."),
            .fit = fitAs<UserCfModel>};
}

} // namespace recscope
