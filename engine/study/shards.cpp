#include "engine/study/shards.h"

#include "engine/study/findings.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <set>

namespace recscope {
namespace {

/// A longer training starts from a shorter one, so the epochs do not part two runs.
bool sharesTraining(const Run& first, const Run& second) {
    const bool trains = first.model.method == second.model.method && !first.model.method->loss.empty();
    return sharesFit(first, trains ? withValue(second, "epochs", valueOf(first, "epochs")) : second);
}

} // namespace

Shard parseShard(std::string_view text) {
    const std::size_t slash = std::min(text.find('/'), text.size());
    const double number = parseNumber(text.substr(0, slash)).value_or(0);
    const double count = parseNumber(text.substr(std::min(slash + 1, text.size()))).value_or(0);
    if (number < 1 || number > count || count > 1e6 || number != std::floor(number) ||
        count != std::floor(count)) {
        throw UsageError(
            Text::tr("--shard cannot be \"%1\". Allowed: I/N with I from 1 to N, as in 2/8.").with(text));
    }
    return {static_cast<std::size_t>(number), static_cast<std::size_t>(count)};
}

StudyPlan::StudyPlan(const Pipeline& pipeline, const Study& study, const Job& job) {
    for (const Experiment& experiment : study.experiments) {
        const AnalysisInput input = study.inputFor(experiment, pipeline);
        const auto addNeeded = [&](const Analysis* analysis) {
            if (analysis->needs != nullptr) {
                const NeededRuns needed = analysis->needs(input, job);
                add(needed.pipeline, needed.batch, needed.keepsLists ? Purpose::SideCheck : Purpose::Point);
            }
        };
        std::ranges::for_each(reportedAnalyses(study, experiment, true), addNeeded);
        add(input.pipeline, comparisonBatch(input.pipeline, input.runSet, input.metrics),
            Purpose::Comparison);
        std::ranges::for_each(reportedAnalyses(study, experiment, false), addNeeded);
    }
}

void StudyPlan::add(const Pipeline& pipeline, const Batch& batch, Purpose purpose) {
    std::set<std::size_t> begun;
    for (const PlannedRun& planned : batch.runs) {
        // The report says why such a run is missing.
        if (!pipeline.unmetRequirement(planned.run).empty()) {
            continue;
        }
        const auto found = std::ranges::find_if(groups_, [&](const Group& group) {
            return group.front().pipeline.key() == pipeline.key() &&
                   sharesTraining(group.front().batch.runs.front().run, planned.run);
        });
        const auto place = static_cast<std::size_t>(found - groups_.begin());
        Group& group = found == groups_.end() ? groups_.emplace_back() : *found;
        if (begun.insert(place).second) {
            group.push_back({pipeline, {{}, batch.metrics, batch.resampled}, purpose});
        }
        group.back().batch.runs.push_back(planned);
    }
}

std::vector<const StudyPlan::Task*> StudyPlan::tasksOf(Shard shard) const {
    // Dealt in turn, since neighbours in a study tend to cost alike.
    std::vector<const Task*> tasks;
    for (std::size_t group = shard.number - 1; group < groups_.size(); group += shard.count) {
        std::ranges::transform(groups_[group], std::back_inserter(tasks),
                               [](const Task& task) { return &task; });
    }
    return tasks;
}

StudyPlan::Tally StudyPlan::tally(Shard shard) const {
    std::map<Key, bool> stored;
    for (const Task* task : tasksOf(shard)) {
        for (const PlannedRun& planned : task->batch.runs) {
            bool& whole =
                stored.emplace(task->pipeline.key().with(runStamp(planned.run)), true).first->second;
            whole = whole && isStored(task->pipeline, task->batch, planned.run);
        }
    }
    return {stored.size(), static_cast<std::size_t>(
                               std::ranges::count_if(stored, [](const auto& run) { return run.second; }))};
}

StudyPlan::Failures StudyPlan::compute(Shard shard, const Job& job) const {
    const std::vector<const Task*> tasks = tasksOf(shard);
    Failures failures;
    for (std::size_t place = 0; place < tasks.size(); ++place) {
        const Task& task = *tasks[place];
        const Job part = job.part(place, tasks.size());
        evaluateBatch(task.pipeline, task.batch, part, [&](const Run& run, const Outcome& outcome) {
            if (!outcome.failure.empty()) {
                const bool grave = task.purpose == Purpose::Comparison;
                (grave ? failures.grave : failures.others)
                    .push_back((grave ? Text::tr("%1 will be missing from the comparison: %2")
                                      : Text::tr("%1 will be missing from a curve or another result: %2"))
                                   .with(runName(run), outcome.failure));
            } else if (task.purpose != Purpose::Point) {
                task.pipeline.keep(run, part);
            }
        });
    }
    return failures;
}

} // namespace recscope
