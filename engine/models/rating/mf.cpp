#include "engine/models/rating/mf.h"

#include "engine/compute/kernels.h"

namespace recscope {
namespace {

/// The usual rates suit stars and marks out of ten. A much wider scale would diverge and a much narrower one
/// learn nothing, so those are trained as if they ran from 1 to 5.
float unitOf(const Training& training) {
    const float span = training.highestRating - training.lowestRating;
    return span > 10 || (span < 2 && span > 1e-12F) ? span / 4 : 1;
}

SgdRule mfRule(const FitInput& input) {
    const float unit = unitOf(*input.training);
    const auto start = [unit](std::span<float> vector, Side side, RandomStream& random) {
        const float size = side == Side::Users ? unit : 1;
        fillNormal(vector.first(vector.size() - 2), 0.05 * static_cast<double>(size), random);
        vector[vector.size() - (side == Side::Users ? 1 : 2)] = size;
    };
    const auto draw = [](const SamplingContext& from, std::vector<Example>& examples) {
        for (std::size_t at = 0; at < from.history.size(); ++at) {
            examples.push_back({from.user, from.history.indices[at],
                                from.history.ratings[at] - from.observed.training->meanRating});
        }
    };
    return {.key = trainingKey(input, "mf", {"rate", "regularization"}),
            .width = static_cast<Index>(input.settings.count("factors") + 2),
            .rate = input.settings.number("rate"),
            .regularization = input.settings.number("regularization"),
            .biased = true,
            .unit = unit,
            .start = start,
            .draw = draw};
}

} // namespace

MfModel::MfModel(const FitInput& input)
    : SgdModel(input, Rows::Rated, mfRule(input)),
      means_(factors().state().observed, MeanRatings::usualDamping) {}

std::unique_ptr<Scorer> MfModel::scorer(const Settings& /*settings*/, const Job& job) const {
    return std::make_unique<MfScorer>(*this, job);
}

Key MfModel::keyOf(const FitInput& input) {
    return mfRule(input).key.with(input.settings.number("epochs")).with("trained");
}

void MfScorer::predictFrom(std::span<const float> user, float base, const CompactHistory& history,
                           std::span<float> predictions) const {
    model_.factors().scoreAll(user, predictions);
    const float bias = means().userBias(history);
    for (Index item = 0; item < observed().items.size(); ++item) {
        predictions[item] =
            observed().byItem.length(item) > 0 ? predictions[item] + base : means().predict(bias, item);
    }
}

std::vector<float> MfScorer::predict(const Query& query, std::span<const Index> items) {
    const std::optional<Matrix> user = vectorOf(query);
    const float bias = means().userBias(observed().historyOf(query.history));
    std::vector<float> predictions(items.size());
    std::ranges::transform(items, predictions.begin(), [&](Index item) {
        const Index place = observed().items.places[item];
        const bool learnt = user && place != IndexMap::absent && observed().byItem.length(place) > 0;
        return learnt ? means().mean() + dot((*user)[0], model_.factors().state().items[place])
                      : means().predict(bias, place);
    });
    return predictions;
}

void MfScorer::predictAll(const Query& query, const CompactHistory& history, std::span<float> predictions) {
    if (const std::optional<Matrix> user = vectorOf(query)) {
        predictFrom((*user)[0], means().mean(), history, predictions);
    } else {
        means().predictAll(history, predictions);
    }
}

std::vector<std::vector<Contribution>>
MfScorer::evidence(const Query& query, const CompactHistory& /*history*/, std::span<const Index> places) {
    const std::optional<Matrix> user = vectorOf(query);
    const Factorisation& state = model_.factors().state();
    std::vector<std::vector<Contribution>> parts(places.size());
    for (std::size_t at = 0; user && at < places.size(); ++at) {
        if (observed().byItem.length(places[at]) > 0) {
            parts[at] = model_.factors().factorContributions((*user)[0], places[at]);
            std::ranges::move(means().biasContributions((*user)[0][state.factors],
                                                        (*user)[0][state.factors + 1] *
                                                            state.items[places[at]][state.factors + 1]),
                              std::back_inserter(parts[at]));
        }
    }
    return parts;
}

std::vector<Parameter> mfParameters(double epochs, double factors, double rate, double regularization) {
    return {epochsParameter(epochs), factorsParameter(factors), rateParameter(rate),
            regularizationParameter(regularization, {0, 10}, {0.005, 0.01, 0.02, 0.05, 0.1, 0.2})};
}

ModelMethod describeMf() {
    return {.about = {.name = "mf",
                      .label = Text::tr("Matrix factorisation"),
                      .summary = Text::tr("Predicts ratings from latent factors and biases."),
                      .citation = "The first stage of Dong Miao and Wang Qizong, with biases",
                      .need = DataRequirement::Ratings,
                      .parameters = mfParameters(20, 100, 0.005, 0.02)},
            .capabilities = implements<SimilarItems, RatingPredictor, FactorModel>(),
            .loss = Text::tr("Squared error"),
            .unscored = Text::tr("It has no training interactions."),
            .fit = fitAs<MfModel>};
}

} // namespace recscope
