#pragma once

#include "engine/evaluation/lineup.h"

namespace recscope {

struct ComparedRun {
    NamedRun named;
    Outcome outcome;
    /// From the baseline, by the metric's key. Each metric's p-values have Holm's correction.
    std::map<std::string, Difference, std::less<>> differences;

    [[nodiscard]] const Difference* difference(const Metric& metric) const;
};

struct Comparison {
    Metrics metrics;
    std::vector<ComparedRun> runs;
    std::size_t baseline = 0;
    std::size_t folds = 1;
    std::vector<Requirement> requirements;
    /// Sentences on the test rows. Either may be empty.
    Text predicted;
    Text repeats;

    [[nodiscard]] bool meetsRequirements(const ComparedRun& run) const;
    /// The best in the first metric among the runs that meet the requirements. Null if there is none.
    [[nodiscard]] const ComparedRun* choice() const;

    /// Whether no other run has a better figure, and some run a worse one.
    [[nodiscard]] bool isBest(std::size_t run, const Metric& metric) const;
    /// Of the first run that has figures. Null if none has.
    [[nodiscard]] const Evaluation* anyEvaluation() const;
};

/// A run that cannot work has its failure in place of figures. Metrics that apply to no run are left out, and
/// precision stands in if that is all of them.
Comparison compare(const Pipeline& pipeline, const Lineup& lineup, const Metrics& wanted, const Job& job);

/// The lineup without the runs that have no figures. If the baseline is one, the first takes its place.
Lineup workingRuns(const Comparison& comparison);

/// What `compare` evaluates.
Batch comparisonBatch(const Pipeline& pipeline, const Lineup& lineup, const Metrics& wanted);

/// As in `k 20, iuf`: what the run has in place of the baseline's settings.
Text settingsThatDiffer(const Run& run, const Run& baseline);

/// The places of the points that no other beats on both counts, by ascending x. Larger is better.
std::vector<std::size_t> paretoFront(std::span<const std::pair<double, double>> points);

} // namespace recscope
