#include "engine/evaluation/estimates.h"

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
        missing.runs.empty() ? std::nullopt : sampleOf(pipeline, job.part(0, 100));
    if (!sampled) {
        evaluateBatch(pipeline, missing, job, report);
        return;
    }
    // Fit by fit, so that no curve waits for another's slow fit. The groups are by the place of their first
    // run.
    std::map<std::size_t, Batch> groups;
    for (auto first = missing.runs.begin(); first != missing.runs.end();) {
        const auto end =
            std::stable_partition(first, missing.runs.end(), [run = first->run](const PlannedRun& each) {
                return sharesFit(each.run, run);
            });
        groups[static_cast<std::size_t>(first - missing.runs.begin())] = {{first, end}, batch.metrics};
        first = end;
    }
    evaluateBatch(pipeline, missing, job, report, [&](std::size_t place, const Job& part) {
        if (const auto group = groups.find(place); group != groups.end()) {
            estimate(*sampled, group->second, part, report);
        }
    });
}

} // namespace recscope
