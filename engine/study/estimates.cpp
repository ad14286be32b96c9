#include "engine/study/estimates.h"

#include <algorithm>

namespace recscope {
namespace {

using OutcomeReport = std::function<void(const Run&, const Outcome&)>;

void estimate(const Pipeline& sampled, const Batch& batch, const Job& job, const OutcomeReport& report) {
    Metrics metrics = batch.metrics;
    std::erase_if(metrics, [](const Metric* metric) { return metric->perUser == nullptr; });
    // One by one, since an estimate is shown only with its interval.
    for (const PlannedRun& planned : batch.runs) {
        const Outcome outcome = *outcomesOf(sampled, {{planned}, metrics, metrics}, job).find(planned.run);
        if (outcome.failure.empty()) {
            report(planned.run, {.evaluation = outcome.evaluation, .whole = false, .estimated = true});
        }
    }
}

} // namespace

void estimateAndEvaluate(const Pipeline& pipeline, const Batch& batch, const Job& job,
                         const OutcomeReport& report) {
    Batch stored{{}, batch.metrics, batch.resampled};
    Batch missing = stored;
    for (const PlannedRun& planned : batch.runs) {
        (isStored(pipeline, batch, planned.run) ? stored : missing).runs.push_back(planned);
    }
    evaluateBatch(pipeline, stored, job.part(0, 100), report);
    const std::optional<Pipeline> sampled =
        missing.runs.empty() ? std::nullopt : pipeline.sampled(job.part(0, 100));
    // Fit by fit, so that no curve waits for another's slow fit. The intervals are slow too, and come last.
    std::vector<PlannedRun> left = sampled ? missing.runs : std::vector<PlannedRun>();
    const std::size_t parts = left.size() + 1;
    for (std::size_t done = 0; !left.empty();) {
        const auto shares = [first = left.front().run](const PlannedRun& each) {
            return sharesFit(each.run, first);
        };
        Batch sharing{.metrics = batch.metrics};
        std::ranges::copy_if(left, std::back_inserter(sharing.runs), shares);
        const Job part = job.part(done, parts);
        done += std::erase_if(left, shares);
        estimate(*sampled, sharing, part, report);
        evaluateBatch(pipeline, sharing, part, [&](const Run& run, const Outcome& outcome) {
            if (outcome.failure.empty()) {
                report(run, {.evaluation = outcome.evaluation, .whole = false});
            } else {
                report(run, outcome);
                std::erase_if(missing.runs, [&](const PlannedRun& each) { return each.run == run; });
            }
        });
    }
    evaluateBatch(pipeline, missing, job, report);
}

} // namespace recscope
