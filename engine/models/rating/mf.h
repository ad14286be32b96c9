#pragma once

#include "engine/models/latent/sgd_model.h"
#include "engine/models/rating/mean_ratings.h"

namespace recscope {

/// Biased matrix factorisation. A prediction is the mean rating plus the product of two vectors, whose last
/// two columns carry the biases.
class MfModel : public SgdModel {
public:
    /// Reads `factors`, `epochs`, `rate` and `regularization`.
    explicit MfModel(const FitInput& input);

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& settings, const Job& job) const override;
    [[nodiscard]] const MeanRatings& means() const { return means_; }

    /// Of the training, epochs included.
    static Key keyOf(const FitInput& input);

private:
    MeanRatings means_;
};

/// Predicts ratings from a biased matrix factorisation.
class MfScorer : public RatingScorer, public SimilarItems {
public:
    MfScorer(const MfModel& model, Job job)
        : RatingScorer(model.means()), model_(model), job_(std::move(job)) {}

    std::vector<Scored> similar(Index item) override { return model_.factors().similar(item); }

    std::vector<float> predict(const Query& query, std::span<const Index> items) override;

protected:
    void predictAll(const Query& query, const CompactHistory& history, std::span<float> predictions) override;
    std::vector<std::vector<Contribution>> evidence(const Query& query, const CompactHistory& history,
                                                    std::span<const Index> places) override;

    [[nodiscard]] std::optional<Matrix> vectorOf(const Query& query) const {
        return model_.foldIn().vectorOf(query, job_);
    }

    /// Sets each prediction to `base` plus the product with `user`, or to the mean's for an item that nobody
    /// rated.
    void predictFrom(std::span<const float> user, float base, const CompactHistory& history,
                     std::span<float> predictions) const;

private:
    const MfModel& model_;
    Job job_;
};

std::vector<Parameter> mfParameters(double epochs, double factors, double rate, double regularization);

} // namespace recscope
