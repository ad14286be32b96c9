#include "engine/models/rating/mean_ratings.h"

namespace recscope {
namespace {

class MeanScorer final : public RatingScorer {
public:
    using RatingScorer::RatingScorer;

private:
    void predictAll(const Query& /*query*/, const CompactHistory& history,
                    std::span<float> predictions) override {
        means().predictAll(history, predictions);
    }

    std::vector<std::vector<Contribution>> evidence(const Query& /*query*/, const CompactHistory& history,
                                                    std::span<const Index> places) override {
        std::vector<std::vector<Contribution>> parts(places.size());
        std::ranges::transform(places, parts.begin(),
                               [&](Index place) { return means().parts(history, place); });
        return parts;
    }
};

class MeanModel final : public Model {
public:
    explicit MeanModel(const FitInput& input)
        : means_(compactMatrixOf(input, Rows::Rated), input.settings.number("damping")) {}

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Settings& /*settings*/,
                                                 const Job& /*job*/) const override {
        return std::make_unique<MeanScorer>(means_);
    }
    [[nodiscard]] std::size_t bytes() const override {
        return means_.observed().items.size() * sizeof(float);
    }

private:
    MeanRatings means_;
};

} // namespace

ModelMethod describeMean() {
    Parameter damping = dampingParameter(
        MeanRatings::usualDamping,
        Text::tr("Shrinks each bias towards 0, as if there were this many extra average ratings. A higher "
                 "value keeps items with few ratings off the top of the list."));
    damping.stage = Stage::Fit;
    return {.about = {.name = "mean",
                      .label = Text::tr("Personalised mean"),
                      .summary = Text::tr("The global mean plus an item bias and a user bias."),
                      .citation = "The baseline of Dong Miao and Wang Qizong, with damping",
                      .need = DataRequirement::Ratings,
                      .parameters = {damping}},
            .capabilities = implements<RatingPredictor, ScoresNewUsers>(),
            .unscored = Text::tr("It has no training interactions."),
            .fit = fitAs<MeanModel>};
}

} // namespace recscope
