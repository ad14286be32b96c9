#include "engine/compute/overlaps.h"
#include "engine/models/neighbourhood/neighbours.h"

namespace recscope {
namespace {

/// Each item's users.
struct Audiences {
    Audiences(const Training& training, const Job& job)
        : rows(training.byItem.indices(), training.byItem.columns(), job) {
        for (const Index user : rows.columns()) {
            roots.push_back(std::sqrt(static_cast<double>(training.byUser.length(user))));
        }
    }

    [[nodiscard]] std::size_t bytes() const { return rows.bytes() + bytesOf(roots); }

    BitRows rows;
    /// By place, of the user's number of interactions.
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
          overlaps_(audiences.rows),
          best_(settings.count("k")) {
        if (jaccard_ && iif_) {
            shared_.emplace(audiences.rows);
        }
    }

    std::span<const Scored> operator()(const Query& query) {
        if (query.history.empty()) {
            return {};
        }
        overlaps_.sum(query.history.indices,
                      [&](Index item) { return iif_ ? inverseFrequency(training_.popularity(item)) : 1; });
        const auto own = static_cast<double>(query.history.size());
        const Index self = query.user.value_or(training_.byUser.rows());
        if (!jaccard_) {
            return overlaps_.nearest({std::sqrt(own), audiences_.roots}, self, best_);
        }
        if (shared_) {
            shared_->count(query.history.indices);
        }
        return best_.select(overlaps_.entries(), [&](Scored other) {
            const double either = own + static_cast<double>(training_.byUser.length(other.index)) -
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
          neighbours_(neighbours),
          k_(settings.count("k")),
          weighted_(settings.flag("weighted")),
          search_(training, audiences, settings),
          votes_(training.items->size()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        for (std::size_t place = 0; place < queries.size(); ++place) {
            votes_.clear();
            for (const auto [user, similarity] : neighboursOf(queries[place])) {
                vote(training_.byUser[user], similarity);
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
                    const float weight = weighted_
                                             ? voteWeight(training_.byUser[user], *at, training_) * similarity
                                             : similarity;
                    parts[place].push_back({ContributionKind::User, static_cast<double>(weight), user});
                }
            }
        }
        return parts;
    }

    std::vector<Scored> similarUsers(Index user) override {
        return {neighbours_[user].begin(), neighbours_[user].end()};
    }

private:
    std::span<const Scored> neighboursOf(const Query& query) {
        return query.user && !query.edited ? nearest(neighbours_[*query.user], k_) : search_(query);
    }

    void vote(const SparseRow& row, float similarity) {
        if (!weighted_) {
            votes_.add(row.indices, similarity);
            return;
        }
        ratedRow_.resize(row.size());
        for (std::size_t place = 0; place < row.size(); ++place) {
            ratedRow_[place] = {row.indices[place], voteWeight(row, place, training_)};
        }
        votes_.add(ratedRow_, similarity);
    }

    const Training& training_;
    const NeighbourLists& neighbours_;
    std::size_t k_;
    bool weighted_;
    UserSearch search_;
    Accumulator votes_;
    std::vector<Scored> ratedRow_;
};

class UserCfModel final : public Model {
public:
    explicit UserCfModel(const FitInput& input)
        : training_(input.training),
          audiences_(*training_, input.job.part(0, 10)),
          neighbours_(findNeighbours(training_->byUser.rows(), input.job, [&] {
              return [&, search = UserSearch(*training_, audiences_, input.settings)](Index user) mutable {
                  return search(Query::of(*training_, user));
              };
          })) {}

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
                      .parameters = {k, similarity, iif, weightedParameter()}},
            .capabilities = implements<SimilarUsers>(),
            .unscored = Text::tr("None of the k most similar users contributes to its score."),
            .fit = fitAs<UserCfModel>};
}

} // namespace recscope
