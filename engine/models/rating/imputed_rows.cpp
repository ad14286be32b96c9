#include "engine/models/rating/imputed_rows.h"

#include "engine/compute/kernels.h"
#include "engine/compute/linear_algebra.h"
#include "engine/compute/product_kernels.h"

namespace recscope {

ImputedRows::ImputedRows(const Factorisation& state, bool centred, const Job& job)
    : state_(state), centred_(centred), meanItem_(1, state.items.columns()), items_(state.items) {
    const CompactMatrix& observed = *state.observed;
    for (Index item = 0; item < items_.rows(); ++item) {
        if (observed.byItem.length(item) > 0) {
            const float share = 1 / ++ratedItems_;
            blend(meanItem_[0], 1 - share, items_[item], share);
        }
    }
    for (Index item = 0; item < items_.rows(); ++item) {
        const bool rated = observed.byItem.length(item) > 0;
        blend(items_[item], rated ? 1 : 0, meanItem_[0], rated && centred ? -1 : 0);
    }
    gram_ = gramOf(items_);
    Matrix counterTerms(state.users.rows(), 2 * items_.columns() + 1);
    for (Index user = 0; user < state.users.rows(); ++user) {
        job.throwIfStopped();
        const Row row = rowOf(state.users[user], observed.byUser[user]);
        std::ranges::copy(row.counterTerms, counterTerms[user].begin());
        byUser_.appendRow(row.residuals);
        means_.push_back(row.mean);
        norms_.push_back(row.norm);
    }
    counterTerms_ = counterTerms.transposed();
    byItem_ = transposed(byUser_, items_.rows());
}

// With p the vector, e the residuals, z = Σ e·q and G the Gram matrix, the product of two imputed rows is (Gp
// + z)·p' + p·z' + e·e', less n·ē·ē' if they are centred.
ImputedRows::Row ImputedRows::rowOf(std::span<const float> vector, const SparseRow& history) const {
    const Index width = items_.columns();
    Matrix scratch(2, width);
    const std::span<float> user = scratch[0];
    const std::span<float> pulled = scratch[1];
    std::ranges::copy(vector, user.begin());
    user[state_.factors] += state_.observed->training->meanRating; // Every item has a 1 in this column.

    Row row;
    float residualSum = 0;
    double squares = 0;
    for (std::size_t at = 0; at < history.size(); ++at) {
        if (const Index item = history.indices[at]; state_.observed->byItem.length(item) > 0) {
            const float residual = history.ratings[at] - dot(user, state_.items[item]);
            row.residuals.push_back({item, residual});
            residualSum += residual;
            squares += static_cast<double>(residual * residual);
        }
    }
    combineRows(row.residuals, items_, pulled);
    const float meanResidual = residualSum / std::max(ratedItems_, 1.0F);
    row.mean = dot(user, meanItem_[0]) + meanResidual;
    const auto addTerm = [&](float own, float counter) {
        row.terms.push_back({static_cast<Index>(row.terms.size()), own});
        row.counterTerms.push_back(counter);
        squares += static_cast<double>(own) * static_cast<double>(counter);
    };
    for (Index column = 0; column < width; ++column) {
        addTerm(dot(gram_[column], user) + pulled[column], user[column]);
        addTerm(user[column], pulled[column]);
    }
    addTerm(centred_ ? -residualSum : 0, meanResidual);
    row.norm = static_cast<float>(std::sqrt(std::max(squares, 0.0)));
    return row;
}

void ImputedRows::compare(const Row& row, std::span<float> cosines) const {
    combineRows(row.terms, counterTerms_, cosines);
    for (const auto [item, own] : row.residuals) {
        for (const auto [user, theirs] : byItem_[item]) {
            cosines[user] += own * theirs;
        }
    }
    for (Index user = 0; user < norms_.size(); ++user) {
        // A row without variation, to within rounding, is like no other.
        const float norms = row.norm * norms_[user];
        cosines[user] = norms > 1e-8F ? std::clamp(cosines[user] / norms, -1.0F, 1.0F) : 0;
    }
}

} // namespace recscope
