#pragma once

#include "engine/compute/matrix.h"
#include "engine/models/compact_matrix.h"

namespace recscope {

/// The bias baseline: the global mean, plus a damped item bias and user bias. Other rating models fall back
/// on it where they have no evidence.
class MeanRatings {
public:
    static constexpr double usualDamping = 5;

    MeanRatings(std::shared_ptr<const CompactMatrix> observed, double damping);

    [[nodiscard]] const CompactMatrix& observed() const { return *observed_; }
    [[nodiscard]] float mean() const { return observed_->training->meanRating; }
    [[nodiscard]] float userBias(const CompactHistory& history) const;
    /// `item` is a place among the known items, or absent.
    [[nodiscard]] float predict(float userBias, Index item) const {
        return mean() + itemBias(item) + userBias;
    }
    /// For each known item.
    void predictAll(const CompactHistory& history, std::span<float> predictions) const;
    [[nodiscard]] std::vector<Contribution> parts(const CompactHistory& history, Index item) const;

    /// The mean and the two biases.
    [[nodiscard]] std::vector<Contribution> biasContributions(float userBias, float itemBias) const;

private:
    [[nodiscard]] float itemBias(Index item) const {
        return item == IndexMap::absent ? 0 : itemBiases_[item];
    }

    std::shared_ptr<const CompactMatrix> observed_;
    double damping_;
    std::vector<float> itemBiases_;
};

/// A scorer whose scores are predicted ratings, for every item that has a training interaction.
class RatingScorer : public Scorer, public RatingPredictor {
public:
    explicit RatingScorer(const MeanRatings& means)
        : means_(means), predictions_(1, means.observed().items.size()) {}

    void score(std::span<const Query> queries, const ScoreSink& sink) override;
    std::vector<std::vector<Contribution>> explain(const Query& query, std::span<const Index> items) final;
    std::vector<float> predict(const Query& query, std::span<const Index> items) override {
        return predictByScores(query, items);
    }

protected:
    /// Sets the padded row to the prediction for each known item.
    virtual void predictAll(const Query& query, const CompactHistory& history,
                            std::span<float> predictions) = 0;
    /// For each place among the known items, the contributions to its prediction. None where the baseline is
    /// used.
    virtual std::vector<std::vector<Contribution>> evidence(const Query& query, const CompactHistory& history,
                                                            std::span<const Index> places) = 0;

    std::vector<float> predictByScores(const Query& query, std::span<const Index> items);
    /// For models that explain a few items faster than they score all.
    std::vector<float> predictFromContributions(const Query& query, std::span<const Index> items);

    [[nodiscard]] const MeanRatings& means() const { return means_; }
    [[nodiscard]] const CompactMatrix& observed() const { return means_.observed(); }

private:
    const MeanRatings& means_;
    Matrix predictions_;
};

float meanOf(std::span<const float> ratings);

Parameter dampingParameter(double defaultValue, Text help);

} // namespace recscope
