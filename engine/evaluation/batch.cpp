#include "engine/evaluation/batch.h"

#include "engine/evaluation/stored_results.h"
#include "engine/text/error.h"

#include <algorithm>

namespace recscope {
namespace {

using OutcomeReport = std::function<void(const Run&, const Outcome&)>;

Key evaluationKey(const Pipeline& pipeline, const Run& run) {
    return pipeline.key().with("figures").with(runStamp(run));
}

Evaluation storedValues(const Pipeline& pipeline, const Run& run) {
    const std::optional<std::string> bytes = pipeline.stored(evaluationKey(pipeline, run));
    return bytes ? storedEvaluation(*bytes) : Evaluation();
}

bool wantsInterval(const Batch& batch, const Metric& metric) {
    return metric.perUser != nullptr && std::ranges::count(batch.resampled, &metric) > 0;
}

Metrics missingMetrics(const Batch& batch, const Evaluation& known) {
    Metrics missing = batch.metrics;
    std::erase_if(missing, [&](const Metric* metric) {
        const auto found = known.values.find(metric->key);
        return found != known.values.end() && (found->second.resampled || !wantsInterval(batch, *metric));
    });
    return missing;
}

class BatchEvaluator {
public:
    BatchEvaluator(const Pipeline& pipeline, const Batch& batch, const OutcomeReport& report)
        : pipeline_(pipeline), batch_(batch), report_(report) {}

    void add(const PlannedRun& planned, const Job& job) {
        Evaluation known = storedValues(pipeline_, planned.run);
        Metrics missing = missingMetrics(batch_, known);
        if (missing.empty()) {
            report_(planned.run, {known});
            return;
        }
        try {
            Evaluation fresh = evaluate(pipeline_, planned.run, missing, job, planned.cacheDepth);
            fresh.values.merge(known.values);
            known = std::move(fresh);
        } catch (const Error& error) {
            report_(planned.run, {.failure = error.text(),
                                  .failedInFile = dynamic_cast<const FileError*>(&error) != nullptr});
            return;
        }
        std::erase_if(missing, [&](const Metric* metric) { return !wantsInterval(batch_, *metric); });
        store(planned.run, known);
        report_(planned.run, {.evaluation = known, .whole = missing.empty()});
        for (const Metric* metric : missing) {
            samples_.push_back(userRatiosOf(pipeline_, planned.run, *metric, known.returningOnly, job));
        }
        if (!missing.empty()) {
            waiting_.push_back({planned.run, std::move(known), missing.size()});
        }
        constexpr std::size_t maxHeldRatios = 16'000'000;
        if (samples_.size() * pipeline_.dataset().users->size() > maxHeldRatios) {
            finish(job);
        }
    }

    void finish(const Job& job) {
        const std::vector<Deviations> deviations = bootstrap(samples_, pipeline_.protocol().seed, job);
        std::size_t sample = 0;
        for (auto& [run, evaluation, count] : waiting_) {
            for (; count > 0; --count, ++sample) {
                evaluation.addInterval(*samples_[sample].metric, deviations[sample]);
            }
            store(run, evaluation);
            report_(run, {evaluation});
        }
        waiting_.clear();
        samples_.clear();
    }

private:
    struct Waiting {
        Run run;
        Evaluation evaluation;
        std::size_t samples = 0;
    };

    void store(const Run& run, const Evaluation& evaluation) const {
        pipeline_.store(evaluationKey(pipeline_, run), storedForm(evaluation));
    }

    const Pipeline& pipeline_;
    const Batch& batch_;
    const OutcomeReport& report_;
    std::vector<Waiting> waiting_;
    /// Those of the waiting runs, in order.
    std::vector<UserRatios> samples_;
};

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

void Outcome::withholdFileDetails() {
    if (failedInFile) {
        failure = Text::tr("Its file is missing or cannot be used. The Compare page shows the reason.");
    }
}

void Outcomes::withholdFileDetails() {
    for (auto& [run, outcome] : byRun_) {
        outcome.withholdFileDetails();
    }
}

void Batch::add(const Run& run, CacheDepth cacheDepth) {
    if (std::ranges::count(runs, run, &PlannedRun::run) == 0) {
        runs.push_back({run, cacheDepth});
    }
}

void Batch::addAll(std::span<const Run> more) {
    for (const Run& run : more) {
        std::vector<Run> alike;
        std::ranges::copy_if(more, std::back_inserter(alike),
                             [&](const Run& other) { return sharesFit(run, other); });
        add(run, cacheDepthOf(alike));
    }
}

void evaluateBatch(const Pipeline& pipeline, const Batch& batch, const Job& job, const OutcomeReport& report,
                   const std::function<void(std::size_t place, const Job&)>& beforeRun) {
    BatchEvaluator evaluator(pipeline, batch, report);
    const std::size_t parts = batch.runs.size() + 1;
    for (std::size_t place = 0; place < batch.runs.size(); ++place) {
        if (beforeRun) {
            beforeRun(place, job.part(place, parts));
        }
        evaluator.add(batch.runs[place], job.part(place, parts));
    }
    evaluator.finish(job.part(parts - 1, parts));
}

bool isStored(const Pipeline& pipeline, const Batch& batch, const Run& run) {
    return missingMetrics(batch, storedValues(pipeline, run)).empty();
}

const Outcome* Outcomes::find(const Run& run) const {
    const auto found = byRun_.find(runText(run));
    return found == byRun_.end() ? nullptr : &found->second;
}

const Evaluation* Outcomes::evaluationOf(const Run& run) const {
    const Outcome* outcome = find(run);
    return outcome != nullptr && outcome->failure.empty() ? &outcome->evaluation : nullptr;
}

std::optional<double> Outcomes::value(const Run& run, const Metric& metric) const {
    const Outcome* outcome = find(run);
    return outcome != nullptr ? outcome->evaluation.value(metric) : std::nullopt;
}

Outcomes outcomesOf(const Pipeline& pipeline, const Batch& batch, const Job& job) {
    Outcomes outcomes;
    evaluateBatch(pipeline, batch, job,
                  [&](const Run& run, const Outcome& outcome) { outcomes.set(run, outcome); });
    return outcomes;
}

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
