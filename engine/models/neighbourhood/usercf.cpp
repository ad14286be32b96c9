#include "engine/compute/accumulator.h"
#include "engine/models/neighbourhood/neighbours.h"

namespace recscope {
namespace {

/// Finds the users most like a history.
class UserSearch {
public:
    UserSearch(const Training& training, const Settings& settings)
        : training_(training),
          jaccard_(settings.choice("similarity") == "jaccard"),
          iif_(settings.flag("iif")),
          overlaps_(training.byUser.rows()),
          best_(settings.count("k")) {
        for (const std::size_t length : training.byUser.rowLengths()) {
            roots_.push_back(std::sqrt(static_cast<double>(length)));
        }
    }

    std::span<const Scored> operator()(const Query& query) {
        for (const Index item : query.history.indices) {
            const std::span<const Index> users = training_.byItem[item].indices;
            overlaps_.add(users, iif_ ? inverseFrequency(users.size()) : 1);
        }
        countShared(query);
        const auto own = static_cast<double>(query.history.size());
        const double ownRoot = std::sqrt(own);
        const Index self = query.user.value_or(training_.byUser.rows());
        const auto similarity = [&](Scored other) {
            const double divisor =
                jaccard_
                    ? own + static_cast<double>(training_.byUser.length(other.index)) - sharedItems(other)
                    : ownRoot * roots_[other.index];
            return other.index == self ? TopK::excluded
                                       : static_cast<float>(static_cast<double>(other.score) / divisor);
        };
        const std::span<const Scored> best = best_.select(overlaps_.takePositive(), similarity);
        if (shared_) {
            shared_->clear();
        }
        return best;
    }

private:
    /// Under IIF the overlap is no count, and Jaccard's union needs one.
    void countShared(const Query& query) {
        if (jaccard_ && iif_) {
            if (!shared_) {
                shared_.emplace(training_.byUser.rows());
            }
            for (const Index item : query.history.indices) {
                shared_->add(training_.byItem[item].indices, 1);
            }
        }
    }

    [[nodiscard]] double sharedItems(Scored other) const {
        return static_cast<double>(shared_ ? (*shared_)[other.index] : other.score);
    }

    const Training& training_;
    bool jaccard_;
    bool iif_;
    /// Of each user's number of rows.
    std::vector<double> roots_;
    Accumulator overlaps_;
    std::optional<Accumulator> shared_;
    TopK best_;
};

class UserCfScorer final : public Scorer {
public:
    UserCfScorer(const Training& training, const NeighbourLists& neighbours, const Settings& settings)
        : training_(training),
          neighbours_(neighbours),
          k_(settings.count("k")),
          weighted_(settings.flag("weighted")),
          search_(training, settings),
          votes_(training.items->size()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        for (std::size_t place = 0; place < queries.size(); ++place) {
            for (const auto [user, similarity] : neighboursOf(queries[place])) {
                vote(training_.byUser[user], similarity);
            }
            sink(place, votes_.takePositive());
        }
    }

    std::vector<std::vector<Part>> explain(const Query& query, std::span<const Index> items) override {
        std::vector<std::vector<Part>> parts(items.size());
        for (const auto [user, similarity] : neighboursOf(query)) {
            for (std::size_t place = 0; place < items.size(); ++place) {
                if (const std::optional<std::size_t> at = training_.byUser[user].placeOf(items[place])) {
                    const float weight = weighted_
                                             ? voteWeight(training_.byUser[user], *at, training_) * similarity
                                             : similarity;
                    parts[place].push_back({PartKind::User, static_cast<double>(weight), user});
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

    void vote(const RatedRow& row, float similarity) {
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
        : training_(input.training), neighbours_(findNeighbours(training_->byUser.rows(), input.job, [&] {
              return [&, search = UserSearch(*training_, input.settings)](Index user) mutable {
                  return search(Query::of(*training_, user));
              };
          })) {}

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings,
                                                 const Job& /*job*/) const override {
        return std::make_unique<UserCfScorer>(*training_, neighbours_, settings);
    }
    [[nodiscard]] std::size_t bytes() const override { return neighbours_.bytes(); }

private:
    std::shared_ptr<const Training> training_;
    NeighbourLists neighbours_;
};

} // namespace

ModelMethod describeUserCf() {
    const Parameter k = neighbourCountParameter(
        80, Text::tr("How many similar users vote. More gives steadier but more popular lists."));
    const Parameter similarity{
        .key = "similarity",
        .label = Text::tr("Similarity"),
        .help = Text::tr(
            "How two users' shared items are scaled. Jaccard favours users with as many items more."),
        .type = ParameterType::Choice,
        .choices = {{"cosine", Text::tr("Cosine")}, {"jaccard", Text::tr("Jaccard")}}};
    const Parameter iif{
        .key = "iif",
        .label = Text::tr("Discount popular items (IIF)"),
        .help = Text::tr("Sharing a rare item counts for more than sharing a best-seller. It tends to "
                         "raise coverage a little."),
        .type = ParameterType::Flag};
    return {.about = {.name = "usercf",
                      .label = Text::tr("UserCF"),
                      .summary = Text::tr("Items that similar users have."),
                      .citation = "Xiang Liang, Recommender System Practice, ch. 2",
                      .parameters = {k, similarity, iif, weightedParameter()}},
            .hasSimilarUsers = true,
            .unscored = Text::tr("None of the k most similar users speaks for it."),
            .fit = fitAs<UserCfModel>};
}

} // namespace recscope
