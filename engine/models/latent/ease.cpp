#include "engine/compute/linear_algebra.h"
#include "engine/compute/memory.h"
#include "engine/compute/product_kernels.h"
#include "engine/models/compact_matrix.h"
#include "engine/models/cooccurrence.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

class EaseScorer final : public Scorer, public SimilarItems {
public:
    EaseScorer(const CompactMatrix& observed, const Matrix& weights)
        : observed_(observed), weights_(weights), sums_(0, weights.columns()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        std::vector<std::vector<Scored>> terms(queries.size());
        for (std::size_t place = 0; place < queries.size(); ++place) {
            const CompactHistory history = observed_.historyOf(queries[place].history);
            terms[place].resize(history.places.size());
            std::ranges::transform(history.places, terms[place].begin(), [](Index item) {
                return Scored{item, 1};
            });
        }
        sums_.growTo(queries.size());
        combineRowsForEach(terms, weights_, sums_);
        for (std::size_t place = 0; place < queries.size(); ++place) {
            // With no history every score is 0, and popularity is a better guess than the order of ids.
            sink(place, terms[place].empty() ? Scores() : observed_.scoresOf(sums_[place]));
        }
    }

    std::vector<std::vector<Contribution>> explain(const Query& query,
                                                   std::span<const Index> items) override {
        const CompactHistory history = observed_.historyOf(query.history);
        std::vector<std::vector<Contribution>> parts(items.size());
        for (std::size_t place = 0; place < items.size(); ++place) {
            const Index target = observed_.items.places[items[place]];
            for (std::size_t at = 0; target != IndexMap::absent && at < history.places.size(); ++at) {
                const Index own = history.places[at];
                parts[place].push_back({ContributionKind::Item, static_cast<double>(weights_[own][target]),
                                        observed_.items.indices[own]});
            }
        }
        return parts;
    }

    std::vector<Scored> similar(Index item) override {
        const Index place = observed_.items.places[item];
        return place == IndexMap::absent ? std::vector<Scored>()
                                         : observed_.scoresOf(weights_[place]).entries();
    }

private:
    const CompactMatrix& observed_;
    const Matrix& weights_;
    Matrix sums_;
};

/// With P = (XᵀX + λI)⁻¹, item j speaks for i with the weight −P_ji / P_ii.
class EaseModel final : public Model {
public:
    explicit EaseModel(const FitInput& input) : observed_(compactMatrixOf(input, Rows::All)) {
        const Index items = observed_->items.size();
        requireMemory(static_cast<double>(items) * items * sizeof(float),
                      Text::tr("EASE on %1 items").with(items),
                      Text::tr("Drop rare items with the k-core filter, or use iALS or ItemCF."));
        const std::vector<float> ones(observed_->users.size(), 1);
        weights_ = cooccurrences(observed_->byItem, observed_->byUser, ones, input.job.part(0, 4));
        const auto ridge = static_cast<float>(input.settings.number("regularization"));
        for (Index item = 0; item < items; ++item) {
            weights_[item][item] += ridge;
        }
        if (!invertSymmetric(weights_, input.job)) {
            throw Error(Text::tr("EASE has no numerically stable solution. Increase the regularisation."));
        }
        std::vector<float> scales(items);
        for (Index item = 0; item < items; ++item) {
            scales[item] = -1 / std::exchange(weights_[item][item], 0);
        }
        for (Index item = 0; item < items; ++item) {
            std::ranges::transform(weights_[item], scales, weights_[item].begin(), std::multiplies<>());
        }
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& /*settings*/,
                                                 const Job& /*job*/) const override {
        return std::make_unique<EaseScorer>(*observed_, weights_);
    }
    [[nodiscard]] std::size_t blockSize() const override { return 256; }
    [[nodiscard]] std::size_t bytes() const override { return weights_.bytes(); }

private:
    std::shared_ptr<const CompactMatrix> observed_;
    Matrix weights_;
};

} // namespace

ModelMethod describeEase() {
    return {.about = {.name = "ease",
                      .label = Text::tr("EASE"),
                      .summary = Text::tr("A linear item-item model, solved in closed form."),
                      .citation = "Steck 2019",
                      .parameters = {regularizationParameter(500, {0.1, 1e9},
                                                             {10, 50, 200, 500, 1000, 3000, 10'000})}},
            .capabilities = implements<SimilarItems>(),
            .unscored = Text::tr("It has no training interactions, or no item in the history has any."),
            .fit = fitAs<EaseModel>};
}

} // namespace recscope
