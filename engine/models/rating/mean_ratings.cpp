#include "engine/models/rating/mean_ratings.h"

#include <fmt/format.h>

namespace recscope {
namespace {

template <typename Expected>
float dampedBias(const SparseRow& row, double damping, Expected expected) {
    double residuals = 0;
    for (std::size_t at = 0; at < row.size(); ++at) {
        residuals += static_cast<double>(row.ratings[at] - expected(row.indices[at]));
    }
    return row.empty() ? 0 : static_cast<float>(residuals / (static_cast<double>(row.size()) + damping));
}

} // namespace

MeanRatings::MeanRatings(std::shared_ptr<const CompactMatrix> observed, double damping)
    : observed_(std::move(observed)), damping_(damping) {
    for (Index item = 0; item < observed_->items.size(); ++item) {
        itemBiases_.push_back(dampedBias(observed_->byItem[item], damping, [&](Index) { return mean(); }));
    }
}

float MeanRatings::userBias(const CompactHistory& history) const {
    return dampedBias(history.row(), damping_, [&](Index item) { return predict(0, item); });
}

void MeanRatings::predictAll(const CompactHistory& history, std::span<float> predictions) const {
    const float bias = userBias(history);
    for (Index item = 0; item < itemBiases_.size(); ++item) {
        predictions[item] = predict(bias, item);
    }
}

std::vector<Contribution> MeanRatings::parts(const CompactHistory& history, Index item) const {
    return biasContributions(userBias(history), itemBias(item));
}

std::vector<Contribution> MeanRatings::biasContributions(float userBias, float itemBias) const {
    return {{.kind = ContributionKind::Base,
             .weight = static_cast<double>(mean()),
             .text = Text::tr("The mean of all ratings")},
            {.kind = ContributionKind::Base,
             .weight = static_cast<double>(userBias),
             .text = Text::tr("This user's bias, the same for every item")},
            {.kind = ContributionKind::Bias,
             .weight = static_cast<double>(itemBias),
             .text = Text::tr("The item's bias (%1), the same for every user")
                         .with(fmt::format("{:+.3g}", itemBias))}};
}

void RatingScorer::score(std::span<const Query> queries, const ScoreSink& sink) {
    for (std::size_t place = 0; place < queries.size(); ++place) {
        predictAll(queries[place], observed().historyOf(queries[place].history), predictions_[0]);
        sink(place, observed().scoresOf(predictions_[0]));
    }
}

std::vector<std::vector<Contribution>> RatingScorer::explain(const Query& query,
                                                             std::span<const Index> items) {
    const CompactHistory history = observed().historyOf(query.history);
    std::vector<Index> places(items.size());
    std::ranges::transform(items, places.begin(), [&](Index item) { return observed().items.places[item]; });
    std::vector<Index> known = places;
    std::erase(known, IndexMap::absent);
    std::vector<std::vector<Contribution>> found = evidence(query, history, known);
    std::vector<std::vector<Contribution>> parts(items.size());
    for (std::size_t at = 0, next = 0; at < items.size(); ++at) {
        if (places[at] != IndexMap::absent) {
            parts[at] = std::move(found[next++]);
        }
        if (parts[at].empty()) {
            parts[at] = means_.parts(history, places[at]);
            Text& bias = parts[at].back().text;
            bias = Text::tr("There are no ratings to predict from, so the personalised mean is used. %1")
                       .with(bias);
        }
    }
    return parts;
}

std::vector<float> RatingScorer::predictByScores(const Query& query, std::span<const Index> items) {
    const CompactHistory history = observed().historyOf(query.history);
    predictAll(query, history, predictions_[0]);
    std::vector<float> predictions(items.size());
    std::ranges::transform(items, predictions.begin(), [&](Index item) {
        const Index place = observed().items.places[item];
        return place == IndexMap::absent ? means_.predict(means_.userBias(history), place)
                                         : predictions_[0][place];
    });
    return predictions;
}

std::vector<float> RatingScorer::predictFromContributions(const Query& query, std::span<const Index> items) {
    std::vector<float> predictions(items.size());
    std::ranges::transform(
        explain(query, items), predictions.begin(), [](const std::vector<Contribution>& parts) {
            return static_cast<float>(
                std::transform_reduce(parts.begin(), parts.end(), 0.0, std::plus<>(),
                                      [](const Contribution& part) { return part.weight; }));
        });
    return predictions;
}

float meanOf(std::span<const float> ratings) {
    return ratings.empty() ? 0
                           : static_cast<float>(std::accumulate(ratings.begin(), ratings.end(), 0.0) /
                                                static_cast<double>(ratings.size()));
}

Parameter dampingParameter(double defaultValue, Text help) {
    return {.key = "damping",
            .label = Text::tr("Damping"),
            .help = std::move(help),
            .stage = Stage::Rank,
            .defaultValue = defaultValue,
            .allowed = {0, 1'000'000},
            .grid = {0, 0.5, 2, 5, 25, 100},
            .scale = Scale::Logarithmic};
}

} // namespace recscope
