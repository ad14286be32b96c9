#pragma once

#include "engine/models/latent/factorisation.h"

namespace recscope {

/// The rating matrix with missing values imputed by a factorisation. It is never stored: an imputed row is
/// the row of predictions plus the sparse residuals of the real ratings, so products of whole rows need only
/// the factors' Gram matrix and the residuals.
class ImputedRows {
public:
    struct Row {
        /// Real rating less prediction, by place among the known items.
        std::vector<Scored> residuals;
        /// The terms of its product with any other row, but for the residuals' product.
        std::vector<Scored> terms;
        /// The other half of those terms, for when it is the other row.
        std::vector<float> counterTerms;
        /// Over all rated items.
        float mean = 0;
        float norm = 0;
    };

    /// `centred` takes each row's mean off, which makes the cosine Pearson's correlation.
    ImputedRows(const Factorisation& state, bool centred, const Job& job);

    [[nodiscard]] Row rowOf(std::span<const float> vector, const SparseRow& history) const;
    /// Sets the padded row to the cosine with each known user's imputed row.
    void compare(const Row& row, std::span<float> cosines) const;

    [[nodiscard]] float meanOf(Index user) const { return means_[user]; }
    [[nodiscard]] std::span<const Scored> residualsOf(Index user) const { return byUser_[user]; }
    [[nodiscard]] std::size_t bytes() const {
        return items_.bytes() + counterTerms_.bytes() + byUser_.bytes() + byItem_.bytes();
    }

private:
    const Factorisation& state_;
    bool centred_;
    float ratedItems_ = 0;
    Matrix meanItem_;
    /// Less their mean if rows are centred, and zero for items that nobody rated.
    Matrix items_;
    Matrix gram_;
    /// A row for each term, and a column for each user.
    Matrix counterTerms_;
    Ragged<Scored> byUser_;
    Ragged<Scored> byItem_;
    std::vector<float> means_;
    std::vector<float> norms_;
};

} // namespace recscope
