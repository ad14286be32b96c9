#pragma once

#include "engine/evaluation/evaluation.h"

namespace recscope {

/// A run of a batch, with the depth to cache its stages at.
struct PlannedRun {
    Run run;
    CacheDepth cacheDepth;
};

/// Runs to evaluate on one pipeline, in this order.
struct Batch {
    std::vector<PlannedRun> runs;
    Metrics metrics;
    /// Those of the metrics that get intervals.
    Metrics resampled;

    /// Does nothing if the run is in the batch.
    void add(const Run& run, CacheDepth cacheDepth = {});
    /// Runs that share a fit get one cache depth, which serves them all.
    void addAll(std::span<const Run> more);
};

/// A run's evaluation, or why it failed.
struct Outcome {
    Evaluation evaluation;
    /// Why there are no results. Empty if there are.
    Text failure;
    /// False while the intervals are still to come.
    bool whole = true;
    /// From a sample of users, and so not whole either.
    bool estimated = false;
    /// The failure is a FileError's.
    bool failedInFile = false;

    /// Replaces a failure that may name users or folders, as a report must.
    void withholdFileDetails();
};

/// Reports each run as soon as its values are known, and again with its confidence intervals: many runs are
/// bootstrapped far more quickly together. Outcomes are read from the pipeline's store, and kept there.
void evaluateBatch(const Pipeline& pipeline, const Batch& batch, const Job& job,
                   const std::function<void(const Run&, const Outcome&)>& report,
                   const std::function<void(std::size_t place, const Job&)>& beforeRun = {});

/// Whether the pipeline's store has all that the batch asks of the run.
bool isStored(const Pipeline& pipeline, const Batch& batch, const Run& run);

/// The outcomes so far of runs on one pipeline.
class Outcomes {
public:
    void set(const Run& run, Outcome outcome) { byRun_[runText(run)] = std::move(outcome); }
    /// Null while it is not known.
    [[nodiscard]] const Outcome* find(const Run& run) const;
    /// The reported value, if it is known.
    [[nodiscard]] std::optional<double> value(const Run& run, const Metric& metric) const;
    /// Null unless it is known, and has values.
    [[nodiscard]] const Evaluation* evaluationOf(const Run& run) const;
    [[nodiscard]] std::size_t size() const { return byRun_.size(); }
    void withholdFileDetails();

private:
    std::map<std::string, Outcome> byRun_;
};

Outcomes outcomesOf(const Pipeline& pipeline, const Batch& batch, const Job& job);

/// As `evaluateBatch`. With many test users, it first reports each run with an estimate, from a sample of
/// them, of the per-user metrics. A sample would bias the other metrics.
void estimateAndEvaluate(const Pipeline& pipeline, const Batch& batch, const Job& job,
                         const std::function<void(const Run&, const Outcome&)>& report);

} // namespace recscope
