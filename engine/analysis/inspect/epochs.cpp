#include "engine/analysis/inspect/epochs.h"

#include "engine/models/latent/item_factors.h"
#include "engine/text/error.h"

namespace recscope {

std::optional<Run> trainingRunOf(const Run& run) {
    const ModelMethod& method = *run.model.method;
    if (method.loss.empty()) {
        return std::nullopt;
    }
    Run training = parseRun(method.trainsAs.empty() ? method.about.name : method.trainsAs, {}, run.top);
    for (const Parameter& parameter : training.model.method->about.parameters) {
        training.model.settings.set(parameter.key, run.model.settings.number(parameter.key));
    }
    return training;
}

const Metric& validationMetricOf(const Run& run) {
    return findMetric(run.model.method->has<RatingPredictor>() ? "rmse" : "precision");
}

void traceEpochs(const Pipeline& pipeline, const Run& training, const Job& job,
                 const std::function<void(const EpochPoint&)>& report) {
    const Pipeline validation = validationOf(pipeline, job.part(0, 100));
    const std::size_t epochs = training.model.settings.count("epochs");
    for (std::size_t epoch = 1; epoch <= epochs; ++epoch) {
        const FoldRun foldRun{withValue(training, "epochs", static_cast<double>(epoch))};
        const Job part = job.part(epoch - 1, epochs);
        const double loss =
            pipeline.model(foldRun, part.part(0, 2))->as<FactorModel>()->factors().state().loss;
        std::optional<double> accuracy;
        try {
            accuracy =
                validation.measurement(foldRun, validationMetricOf(training), part.part(1, 2))->returning;
        } catch (const Error&) {
            // The smaller split may fail where the real one does not, whose loss still stands.
            accuracy.reset();
        }
        report({epoch, loss, accuracy});
    }
}

} // namespace recscope
