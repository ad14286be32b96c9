#include "engine/models/latent/item_factors.h"

#include "engine/compute/product_kernels.h"

namespace recscope {
namespace {

double deviationOf(const Matrix& vectors, Index column) {
    double sum = 0;
    double squares = 0;
    for (Index row = 0; row < vectors.rows(); ++row) {
        const auto value = static_cast<double>(vectors[row][column]);
        sum += value;
        squares += value * value;
    }
    const double mean = sum / vectors.rows();
    return std::sqrt(std::max(0.0, squares / vectors.rows() - mean * mean));
}

Text factorName(Index factor, const std::vector<Index>& items, const Entities& catalogue) {
    std::vector<Text> titles;
    for (const Index item : std::span(items).first(std::min<std::size_t>(2, items.size()))) {
        titles.emplace_back(catalogue.title(item));
    }
    return Text::tr("Factor %1 (e.g. %2)").with(factor + 1, Text::joined(std::move(titles), "; "));
}

} // namespace

ItemFactors::ItemFactors(std::shared_ptr<const Factorisation> state)
    : state_(std::move(state)), byFactor_(state_->items.transposed()) {
    TopK best(6);

    for (Index factor = 0; factor < state_->factors; ++factor) {
        const std::vector<Scored> values = observed().scoresOf(byFactor_[factor]).entries();
        const auto endTowards = [&](float sign) {
            const std::span<const Scored> top =
                best.select(values, [sign](Scored entry) { return sign * entry.score; });
            std::vector<Index> items(top.size());
            std::ranges::transform(top, items.begin(), &Scored::index);
            return items;
        };
        const LatentFactor& latent = latentFactors_.emplace_back(
            LatentFactor{endTowards(1), endTowards(-1),
                         deviationOf(state_->users, factor) * deviationOf(state_->items, factor)});
        const Entities& catalogue = *observed().training->items;
        names_.push_back(
            {factorName(factor, latent.highest, catalogue), factorName(factor, latent.lowest, catalogue)});
    }
}

void ItemFactors::scoreAll(std::span<const float> user, std::span<float> scores) const {
    std::vector<Scored> terms(byFactor_.rows());
    for (Index factor = 0; factor < terms.size(); ++factor) {
        terms[factor] = {factor, user[factor]};
    }
    combineRows(terms, byFactor_, scores);
}

void ItemFactors::scoreAll(const Matrix& users, Index count, Matrix& scores) const {
    multiplyRows(users, {0, count}, byFactor_, scores);
}

std::vector<Contribution> ItemFactors::factorContributions(std::span<const float> user, Index item) const {
    std::vector<Contribution> parts(state_->factors);
    for (Index factor = 0; factor < parts.size(); ++factor) {
        // A factor is named by the end at which the item lies.
        const float value = state_->items[item][factor];
        const std::vector<Index>& end =
            value < 0 ? latentFactors_[factor].lowest : latentFactors_[factor].highest;
        Text name = names_[factor].at(value < 0 ? 1 : 0);
        // An item does not explain itself.
        if (std::vector<Index> others;
            std::ranges::count(end, observed().items.indices[item]) > 0 && end.size() > 1) {
            std::ranges::remove_copy(end, std::back_inserter(others), observed().items.indices[item]);
            name = factorName(factor, others, *observed().training->items);
        }
        parts[factor] = {ContributionKind::Factor,
                         static_cast<double>(user[factor]) * static_cast<double>(value), factor,
                         std::move(name)};
    }
    return parts;
}

std::vector<Scored> ItemFactors::similar(Index item) const {
    const Index place = observed().items.places[item];
    std::vector<Scored> cosines;
    if (place == IndexMap::absent || observed().byItem.length(place) == 0) {
        return cosines;
    }
    const auto product = [&](Index first, Index second) {
        const std::span<const float> factors = state_->items[first].first(state_->factors);
        return std::inner_product(factors.begin(), factors.end(), state_->items[second].begin(), 0.0);
    };
    const double own = product(place, place);
    for (Index other = 0; other < observed().items.size(); ++other) {
        if (const double squares = own * product(other, other);
            squares > 0 && observed().byItem.length(other) > 0) {
            cosines.push_back({observed().items.indices[other],
                               static_cast<float>(product(place, other) / std::sqrt(squares))});
        }
    }
    return cosines;
}

void VectorScorer::score(std::span<const Query> queries, const ScoreSink& sink) {
    users_.growTo(queries.size());
    products_.growTo(queries.size());
    std::vector<std::size_t> scored;
    for (std::size_t place = 0; place < queries.size(); ++place) {
        if (findVector(queries[place], users_[scored.size()])) {
            scored.push_back(place);
        } else {
            sink(place, {});
        }
    }
    items_.scoreAll(users_, static_cast<Index>(scored.size()), products_);
    for (std::size_t row = 0; row < scored.size(); ++row) {
        sink(scored[row], items_.observed().scoresOf(products_[row]));
    }
}

} // namespace recscope
