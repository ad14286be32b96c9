#include "engine/compute/memory.h"
#include "engine/models/neighbourhood/neighbours.h"
#include "engine/models/rating/mean_ratings.h"
#include "engine/models/rating/rating_similarity.h"

namespace recscope {
namespace {

struct ItemKnnData {
    MeanRatings means;
    std::vector<float> itemMeans;
    /// All with a similarity above 0, since which of them count depends on the user.
    NeighbourLists neighbours;
};

class ItemKnnScorer final : public RatingScorer, public SimilarItems {
public:
    ItemKnnScorer(const ItemKnnData& data, const Settings& settings)
        : RatingScorer(data.means),
          data_(data),
          k_(static_cast<Index>(settings.count("k"))),
          damping_(static_cast<float>(settings.number("damping"))),
          raters_(data.itemMeans.size()),
          deviations_(data.itemMeans.size(), groupSize),
          predictions_(groupSize, data.itemMeans.size()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        for (std::size_t first = 0; first < queries.size(); first += groupSize) {
            std::vector<CompactHistory> histories(std::min(groupSize, queries.size() - first));
            std::ranges::transform(queries.subspan(first, histories.size()), histories.begin(),
                                   [&](const Query& query) { return observed().historyOf(query.history); });
            predictGroup(histories);
            for (std::size_t member = 0; member < histories.size(); ++member) {
                sink(first + member, observed().scoresOf(predictions_[member]));
            }
        }
    }

    std::vector<float> predict(const Query& query, std::span<const Index> items) override {
        return predictFromContributions(query, items);
    }

    std::vector<Scored> similar(Index item) override {
        const Index place = observed().items.places[item];
        return place == IndexMap::absent ? std::vector<Scored>()
                                         : observed().items.byIndex(data_.neighbours[place]);
    }

private:
    /// A bit for each user of a group, so that one pass over an item's neighbours serves them all.
    using Members = std::uint32_t;
    static constexpr std::size_t groupSize = std::numeric_limits<Members>::digits;

    void mark(std::span<const CompactHistory> histories) {
        std::ranges::fill(raters_, 0);
        for (std::size_t member = 0; member < histories.size(); ++member) {
            for (const auto [item, deviation] :
                 ratingsLess(histories[member].row(), [&](Index rated) { return data_.itemMeans[rated]; })) {
                raters_[item] |= Members{1} << member;
                deviations_[item][member] = deviation;
            }
        }
    }

    /// Calls `vote(member, neighbour)` for each member's k nearest rated items.
    template <typename Vote>
    void walk(Index item, std::size_t members, Vote vote) const {
        std::array<Index, groupSize> counts{};
        Members open = ~Members{0} >> (groupSize - members);
        const std::span<const Scored> neighbours = data_.neighbours[item];
        for (auto neighbour = neighbours.begin(); open != 0 && neighbour != neighbours.end(); ++neighbour) {
            for (Members rest = raters_[neighbour->index] & open; rest != 0; rest &= rest - 1) {
                const auto member = static_cast<std::size_t>(std::countr_zero(rest));
                vote(member, *neighbour);
                open ^= Members{++counts[member] == k_} << member;
            }
        }
    }

    void predictGroup(std::span<const CompactHistory> histories) {
        mark(histories);
        for (std::size_t member = 0; member < histories.size(); ++member) {
            means().predictAll(histories[member], predictions_[member]);
        }
        for (Index item = 0; item < raters_.size(); ++item) {
            std::array<NeighbourVotes, groupSize> votes{};
            walk(item, histories.size(), [&](std::size_t member, Scored other) {
                votes[member].add(other.score, deviations_[other.index][member]);
            });
            for (std::size_t member = 0; member < histories.size(); ++member) {
                if (votes[member].count > 0) {
                    predictions_[member][item] = data_.itemMeans[item] + votes[member].shift(damping_);
                }
            }
        }
    }

    void predictAll(const Query& /*query*/, const CompactHistory& history,
                    std::span<float> predictions) override {
        predictGroup({&history, 1});
        std::ranges::copy(predictions_[0], predictions.begin());
    }

    std::vector<std::vector<Contribution>> evidence(const Query& /*query*/, const CompactHistory& history,
                                                    std::span<const Index> places) override {
        mark({&history, 1});
        std::vector<std::vector<Contribution>> parts(places.size());
        for (std::size_t at = 0; at < places.size(); ++at) {
            auto total = static_cast<double>(damping_);
            walk(places[at], 1, [&](std::size_t, Scored other) {
                total += static_cast<double>(other.score);
                parts[at].push_back({ContributionKind::Item,
                                     static_cast<double>(other.score * deviations_[other.index][0]),
                                     observed().items.indices[other.index]});
            });
            std::ranges::for_each(parts[at], [&](Contribution& part) { part.weight /= total; });
            if (!parts[at].empty()) {
                parts[at].push_back({.kind = ContributionKind::Base,
                                     .weight = static_cast<double>(data_.itemMeans[places[at]]),
                                     .text = Text::tr("The item's mean rating")});
            }
        }
        return parts;
    }

    const ItemKnnData& data_;
    Index k_;
    float damping_;
    std::vector<Members> raters_;
    /// A row for each item, and a column for each member.
    Matrix deviations_;
    Matrix predictions_;
};

class ItemKnnModel final : public Model {
public:
    explicit ItemKnnModel(const FitInput& input)
        : data_{.means = {compactMatrixOf(input, Rows::Rated), MeanRatings::usualDamping}} {
        const CompactMatrix& observed = data_.means.observed();
        const Index items = observed.items.size();

        double pairs = 0;
        for (Index user = 0; user < observed.users.size(); ++user) {
            pairs += std::pow(static_cast<double>(observed.byUser.length(user)), 2);
        }
        requireMemory(std::min(pairs, static_cast<double>(items) * items) * sizeof(Scored),
                      Text::tr("Item kNN on %1 items").with(items),
                      Text::tr("Drop rare items with the k-core filter, or use matrix factorisation."));
        Ragged<Scored> rows;
        for (Index item = 0; item < items; ++item) {
            data_.itemMeans.push_back(meanOf(observed.byItem[item].ratings));
            rows.appendRow(ratingsLess(observed.byItem[item], [&](Index) { return data_.itemMeans.back(); }));
        }
        const RatingSimilarity ratings(std::move(rows), observed.users.size());
        data_.neighbours = findNeighbours(items, input.job, [&] {
            return [&, search = RatingSimilarity::Search(ratings, false, input.settings.number("shrink")),
                    all = TopK(items)](Index item) mutable {
                return all.select(search(ratings.row(item), item));
            };
        });
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings,
                                                 const Job& /*job*/) const override {
        return std::make_unique<ItemKnnScorer>(data_, settings);
    }
    [[nodiscard]] std::size_t bytes() const override { return data_.neighbours.bytes(); }

private:
    ItemKnnData data_;
};

} // namespace

ModelMethod describeItemKnn() {
    const Parameter k =
        ratingNeighboursParameter(20, Text::tr("How many of the user's rated items are used, most similar "
                                               "first. A higher k gives more stable predictions."));
    const Parameter damping =
        dampingParameter(0, Text::tr("Shrinks predictions with little evidence towards the item's mean. A "
                                     "higher value shrinks them more."));
    return {.about = {.name = "itemknn",
                      .label = Text::tr("Item kNN (ratings)"),
                      .summary = Text::tr("Predicts a rating from the user's ratings of similar items."),
                      .citation =
                          "The item-based baseline of Dong Miao and Wang Qizong, with shrinkage and damping",
                      .need = DataRequirement::Ratings,
                      .parameters = {k, ratingShrinkParameter(), damping}},
            .capabilities = implements<SimilarItems, RatingPredictor>(),
            .unscored = Text::tr("It has no training interactions."),
            .fit = fitAs<ItemKnnModel>};
}

} // namespace recscope
