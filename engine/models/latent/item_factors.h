#pragma once

#include "engine/models/latent/factorisation.h"

namespace recscope {

/// The items at the two ends of one factor, as indices of the data set.
struct LatentFactor {
    std::vector<Index> highest;
    std::vector<Index> lowest;
    /// The standard deviation of the factor's contribution to a score.
    double strength = 0;
};

/// The item side of a factorisation, laid out for scoring and named for reasons.
class ItemFactors {
public:
    explicit ItemFactors(std::shared_ptr<const Factorisation> state);

    [[nodiscard]] const Factorisation& state() const { return *state_; }
    [[nodiscard]] const CompactMatrix& observed() const { return *state_->observed; }
    [[nodiscard]] const std::vector<LatentFactor>& latentFactors() const { return latentFactors_; }

    /// The product of a user's vector with each known item's, into a padded row.
    void scoreAll(std::span<const float> user, std::span<float> scores) const;
    /// The same for the first `count` users at once, which is several times quicker.
    void scoreAll(const Matrix& users, Index count, Matrix& scores) const;
    /// One contribution for each factor. `item` is a place among the known items.
    [[nodiscard]] std::vector<Contribution> factorContributions(std::span<const float> user,
                                                                Index item) const;
    /// By the cosine of the factors.
    [[nodiscard]] std::vector<Scored> similar(Index item) const;

    [[nodiscard]] std::size_t bytes() const { return state_->bytes() + byFactor_.bytes(); }

private:
    std::shared_ptr<const Factorisation> state_;
    Matrix byFactor_;
    std::vector<LatentFactor> latentFactors_;
    /// For each factor, named by its highest items and then by its lowest.
    std::vector<std::array<Text, 2>> names_;
};

/// Scores blocks of queries by the products of vectors.
class VectorScorer : public Scorer, public SimilarItems {
public:
    explicit VectorScorer(const ItemFactors& items)
        : items_(items),
          users_(0, items.state().items.columns()),
          products_(0, items.observed().items.size()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) final;
    std::vector<Scored> similar(Index item) final { return items_.similar(item); }

protected:
    /// False for a history that gives no user vector.
    virtual bool findVector(const Query& query, std::span<float> vector) = 0;
    [[nodiscard]] const ItemFactors& items() const { return items_; }

private:
    const ItemFactors& items_;
    Matrix users_;
    Matrix products_;
};

/// A model with a vector of latent factors for each user and item. Its method lists it as a capability.
class FactorModel : public Model {
public:
    explicit FactorModel(std::shared_ptr<const Factorisation> state) : items_(std::move(state)) {}

    [[nodiscard]] const ItemFactors& factors() const { return items_; }
    [[nodiscard]] std::size_t bytes() const override { return items_.bytes(); }

private:
    ItemFactors items_;
};

} // namespace recscope
