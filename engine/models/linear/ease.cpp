#include "engine/compute/overlaps.h"
#include "engine/models/cooccurrence.h"
#include "engine/models/linear/linear_model.h"
#include "engine/models/time_weights.h"

namespace recscope {
namespace {

/// The training matrix X, with the weights of its users and pairs.
struct WeightedHistories {
    explicit WeightedHistories(const FitInput& input)
        : training(*input.training),
          rows(historyBits(training, input.cache, input.key, input.job.part(0, 10))),
          pairs(pairWeightsOf(input)) {
        double total = 0;
        for (const std::size_t length : training.byUser.rowLengths()) {
            const auto count = static_cast<double>(length);
            userWeights.push_back(length == 0 ? 0 : std::pow(count, -input.settings.number("activity")));
            total += count * userWeights.back();
        }
        std::ranges::for_each(userWeights, [&](double& weight) {
            weight *= static_cast<double>(training.byUser.size()) / total;
        });
        if (pairs) {
            weighted = withPlaces(pairs->byUser, rows->places());
        }
    }

    const Training& training;
    std::shared_ptr<const BitRows> rows;
    std::shared_ptr<const PairWeights> pairs;
    Ragged<Scored> weighted;
    /// Scaled so that the mean weight of an interaction is 1.
    std::vector<double> userWeights;
};

/// XᵀX, by the places of the bit rows.
class Cooccurrences final : public Products {
public:
    explicit Cooccurrences(const WeightedHistories& histories)
        : histories_(histories),
          overlaps_(*histories.rows, histories.pairs ? &histories.weighted : nullptr) {}

    float diagonal(Index source) override {
        double sum = 0;
        forEachUser(source, [&](Index, float weight, float entry) {
            sum += static_cast<double>(weight * entry * entry);
        });
        return static_cast<float>(sum);
    }

    Accumulator& sourceRow(Index source) override {
        terms_.clear();
        forEachUser(source, [&](Index user, float weight, float entry) {
            terms_.push_back({user, weight * entry});
        });
        overlaps_.sum(terms_);
        return overlaps_.sums();
    }

    Accumulator& targetColumn(Index target) override { return sourceRow(target); }

private:
    template <typename Visit>
    void forEachUser(Index place, Visit visit) const {
        const Index item = histories_.rows->columns()[place];
        for (std::size_t at = 0; const Index user : histories_.training.byItem[item].indices) {
            visit(user, static_cast<float>(histories_.userWeights[user]),
                  histories_.pairs ? histories_.pairs->byItem[item][at++].score : 1);
        }
    }

    const WeightedHistories& histories_;
    Overlaps overlaps_;
    std::vector<Scored> terms_;
};

class EaseModel final : public LinearModel {
public:
    explicit EaseModel(const FitInput& input) : training_(input.training) {
        constexpr Index maxDense = 15'000;
        const WeightedHistories histories(input);

        solve(input, indexMapOf(*histories.rows),
              {.products = [&] { return std::make_unique<Cooccurrences>(histories); }, .isAutoencoder = true},
              maxDense);
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings, const Job& job) const override {
        const TimeWeights weights = TimeWeights::of(settings);
        return scorerWith(
            [weigher = HistoryWeigher(*training_, weights, job)](const Query& query,
                                                                 std::vector<Scored>& sources) mutable {
                sources.resize(query.history.size());
                std::ranges::transform(query.history.indices, weigher.of(query), sources.begin(),
                                       [](Index item, float weight) {
                                           return Scored{item, weight};
                                       });
            },
            weights.timing());
    }

private:
    std::shared_ptr<const Training> training_;
};

} // namespace

ModelMethod describeEase() {
    const Parameter activity{.key = "activity",
                             .label = Text::tr("Discount very active users"),
                             .help =
                                 Text::tr("Weights each user by their number of items to the power of minus "
                                          "this value. A higher value lets occasional users count more."),
                             .allowed = {0, 2},
                             .grid = {0, 0.25, 0.5, 0.75, 1}};
    return {.about = {.name = "ease",
                      .label = Text::tr("EASE"),
                      .summary = Text::tr("A linear item-item model, solved in closed form."),
                      .citation = "Steck 2019; dropout after Steck 2020",
                      .parameters = {regularizationParameter(500, {0.1, 1e9},
                                                             {10, 50, 200, 500, 1000, 3000, 10'000}),
                                     dropoutParameter(0), activity, neighboursParameter(),
                                     halfLifeParameter(), recencyParameter()}},
            .capabilities = implements<SimilarItems, Settling, Remarking>(),
            .unscored = Text::tr("It has no training interactions, or no item in the history leads to it."),
            .fit = fitAs<EaseModel>};
}

} // namespace recscope
