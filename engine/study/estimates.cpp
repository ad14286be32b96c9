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
    if (sampled) {
        const Batch first{{missing.runs.front()}, batch.metrics};
        Batch sharing{{}, batch.metrics};
        Batch others = sharing;
        for (const PlannedRun& planned : missing.runs) {
            (sharesFit(planned.run, first.runs.front().run) ? sharing : others).runs.push_back(planned);
        }
        const Job start = job.part(0, 2 * missing.runs.size());
        estimate(*sampled, sharing, start, report);
        evaluateBatch(pipeline, first, start, [&](const Run& run, const Outcome& outcome) {
            report(run, {outcome.evaluation, outcome.failure, false});
        });
        estimate(*sampled, others, start, report);
    }
    evaluateBatch(pipeline, missing, job, report);
}

} // namespace recscope
