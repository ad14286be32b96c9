#pragma once

#include "engine/evaluation/run_set.h"

namespace recscope {

/// A run's results in a comparison, with its differences from the baseline.
struct ComparedRun {
    NamedRun named;
    Outcome outcome;
    /// From the baseline, by the metric's key. Each metric's p-values have Holm's correction.
    std::map<std::string, Difference, std::less<>> differences;

    [[nodiscard]] const Difference* difference(const Metric& metric) const;
};

/// Runs evaluated under one protocol, with paired tests against the baseline.
struct Comparison {
    Metrics metrics;
    std::vector<ComparedRun> runs;
    std::size_t baseline = 0;
    std::size_t folds = 1;
    std::vector<Constraint> constraints;
    /// Notes on the test set. Either may be empty.
    Text predicted;
    Text repeats;

    [[nodiscard]] bool meetsConstraints(const ComparedRun& run) const;
    /// The best in the first metric among the runs that meet the constraints. Null if there is none.
    [[nodiscard]] const ComparedRun* choice() const;

    /// Whether no other run has a better value, and some run a worse one.
    [[nodiscard]] bool isBest(std::size_t run, const Metric& metric) const;
    /// Of the first run that has results. Null if none has.
    [[nodiscard]] const Evaluation* anyEvaluation() const;
};

/// A run that cannot work has its failure in place of results. Metrics that apply to no run are left out, and
/// precision is used if none is left.
Comparison compare(const Pipeline& pipeline, const RunSet& runSet, const Metrics& wanted, const Job& job);

/// Without the runs that failed. If the baseline did, the first run takes its place.
RunSet workingRuns(const Comparison& comparison);

/// What `compare` evaluates.
Batch comparisonBatch(const Pipeline& pipeline, const RunSet& runSet, const Metrics& wanted);

/// As in `k 20, iuf`: what the run has in place of the baseline's settings.
Text settingsThatDiffer(const Run& run, const Run& baseline);

/// The places of the points that no other beats on both counts, by ascending x. Larger is better.
std::vector<std::size_t> paretoFront(std::span<const std::pair<double, double>> points);

} // namespace recscope
