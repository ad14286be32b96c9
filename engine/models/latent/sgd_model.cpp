#include "engine/models/latent/sgd_model.h"

namespace recscope {
namespace {

class ProductScorer final : public Scorer {
public:
    ProductScorer(const ItemFactors& items, const FoldIn& foldIn, Job job)
        : items_(items), foldIn_(foldIn), job_(std::move(job)), products_(1, items.observed().items.size()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override {
        for (std::size_t place = 0; place < queries.size(); ++place) {
            const std::optional<Matrix> user = foldIn_.vectorOf(queries[place], job_);
            if (user) {
                items_.scoreAll((*user)[0], products_[0]);
            }
            sink(place, user ? items_.observed().scoresOf(products_[0], scores_) : std::span<const Scored>());
        }
    }

    std::vector<std::vector<Part>> explain(const Query& query, std::span<const Index> items) override {
        const std::optional<Matrix> user = foldIn_.vectorOf(query, job_);
        std::vector<std::vector<Part>> parts(items.size());
        for (std::size_t place = 0; user && place < items.size(); ++place) {
            if (const Index item = items_.observed().items.places[items[place]]; item != Known::absent) {
                parts[place] = items_.classParts((*user)[0], item);
            }
        }
        return parts;
    }

    std::vector<Scored> similar(Index item) override { return items_.similar(item); }

private:
    const ItemFactors& items_;
    const FoldIn& foldIn_;
    Job job_;
    Matrix products_;
    std::vector<Scored> scores_;
};

} // namespace

SgdModel::SgdModel(const FitInput& input, Rows rows, const SgdRule& rule)
    : FactorModel(trainBySgd(input, observe(input, rows), rule)),
      foldIn_(factors()->state(), rule, input.settings.count("epochs"), input.seed) {}

std::unique_ptr<Scorer> SgdModel::scorer(const Settings& /*settings*/, const Job& job) const {
    return std::make_unique<ProductScorer>(*factors(), foldIn_, job);
}

} // namespace recscope
