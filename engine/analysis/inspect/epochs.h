#pragma once

#include "engine/evaluation/pipeline.h"

namespace recscope {

/// The run whose epochs are this run's, without a re-ranker. Empty for a model that has no epochs.
std::optional<Run> trainingRunOf(const Run& run);

/// RMSE for a model that predicts ratings, and otherwise precision.
const Metric& validationMetricOf(const Run& run);

/// One point of a learning curve.
struct EpochPoint {
    std::size_t epoch = 0;
    double loss = 0;
    /// Of a second fit, on the validation split. Empty if that fails, or has no validation set.
    std::optional<double> validation;
};

/// Trains, and reports each epoch as it ends.
void traceEpochs(const Pipeline& pipeline, const Run& training, const Job& job,
                 const std::function<void(const EpochPoint&)>& report);

} // namespace recscope
