#include "engine/metrics/metric.h"

namespace recscope {
namespace {

template <int Power>
std::vector<Ratio> errorsOver(const MeasureInput& input) {
    std::size_t row = 0;
    return overLists(input, [&](const TestList& list) {
        const std::span<const float> predictions = (*input.predictions)[row++];
        Ratio ratio;
        for (std::size_t at = 0; at < predictions.size(); ++at) {
            if (isRated(list.test.ratings[at])) {
                ratio +=
                    {std::pow(std::abs(static_cast<double>(predictions[at] - list.test.ratings[at])), Power),
                     1};
            }
        }
        return ratio;
    });
}

} // namespace

std::vector<Metric> ratingErrorMetrics() {
    const Text lower = Text::tr("lower is better");
    return {
        {.key = "rmse",
         .label = Text::tr("RMSE"),
         .title = Text::tr("Rating error: RMSE"),
         .direction = lower,
         .help = Text::tr("The root mean squared error between predicted and actual test ratings."),
         .better = Better::Lower,
         .need = DataRequirement::Ratings,
         .needsPredictions = true,
         .rooted = true,
         .perUser = errorsOver<2>},
        {.key = "mae",
         .label = Text::tr("MAE"),
         .title = Text::tr("Rating error: MAE"),
         .direction = lower,
         .help = Text::tr("The mean absolute error between predicted and actual test ratings."),
         .better = Better::Lower,
         .need = DataRequirement::Ratings,
         .needsPredictions = true,
         .perUser = errorsOver<1>},
    };
}

} // namespace recscope
