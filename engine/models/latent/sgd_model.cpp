#include "engine/models/latent/sgd_model.h"

namespace recscope {
namespace {

class ProductScorer final : public VectorScorer {
public:
    ProductScorer(const ItemFactors& items, const FoldIn& foldIn, Job job)
        : VectorScorer(items), foldIn_(foldIn), job_(std::move(job)) {}

    std::vector<std::vector<Contribution>> explain(const Query& query,
                                                   std::span<const Index> asked) override {
        const std::optional<Matrix> user = foldIn_.vectorOf(query, job_);
        std::vector<std::vector<Contribution>> parts(asked.size());
        for (std::size_t place = 0; user && place < asked.size(); ++place) {
            if (const Index item = items().observed().items.places[asked[place]]; item != IndexMap::absent) {
                parts[place] = items().factorContributions((*user)[0], item);
            }
        }
        return parts;
    }

private:
    bool findVector(const Query& query, std::span<float> vector) override {
        const std::optional<Matrix> user = foldIn_.vectorOf(query, job_);
        if (user) {
            std::ranges::copy((*user)[0], vector.begin());
        }
        return user.has_value();
    }

    const FoldIn& foldIn_;
    Job job_;
};

} // namespace

SgdModel::SgdModel(const FitInput& input, Rows rows, const SgdRule& rule)
    : FactorModel(trainBySgd(input, compactMatrixOf(input, rows), rule)),
      foldIn_(factors().state(), rule, input.settings.count("epochs"), input.seed) {}

std::unique_ptr<Scorer> SgdModel::scorer(const Settings& /*settings*/, const Job& job) const {
    return std::make_unique<ProductScorer>(factors(), foldIn_, job);
}

} // namespace recscope
