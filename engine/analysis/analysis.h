#pragma once

#include "engine/analysis/experiment.h"
#include "engine/evaluation/comparison.h"
#include "engine/results/result.h"

namespace recscope {

/// What an analysis works on.
struct AnalysisInput {
    /// With the experiment's protocol.
    Pipeline pipeline;
    Experiment experiment;
    /// In a report, these are the runs that work and the metrics that apply.
    RunSet runSet = experiment.runSet(pipeline.protocol());
    Metrics metrics = experiment.metrics;
    /// Only in a report, and there for all analyses but those that are `computedFirst`.
    std::optional<Comparison> comparison;
    EvaluationSet tuningSet = EvaluationSet::Validation;
    /// Whether a single person's list may be shown.
    bool showsPeople = false;

    [[nodiscard]] std::size_t top() const { return experiment.current.top; }
    /// The run set without the runs that fail. Throws Error if all do.
    [[nodiscard]] RunSet workingRunSet(const Job& job) const;
};

/// Runs that an analysis will evaluate, and that a shard can therefore compute ahead of it.
struct NeededRuns {
    Pipeline pipeline;
    Batch batch;
    /// It also reads their lists.
    bool keepsLists = false;
};

/// The page that gives an analysis a plain view of its own, with its settings beside its result.
enum class PlainView { None, Compare, FieldTests };

/// One entry of the registry. The report, the study file, shards, plain views and plain subcommands follow
/// from it.
struct Analysis {
    /// In study files, so it never changes.
    std::string key;
    Text label;
    Text help;
    /// A report has it only where the experiment asks. Otherwise it has it unless the study leaves it out.
    bool optional = false;
    /// Its fits go furthest, and then serve all other analyses.
    bool computedFirst = false;
    /// Its own files may change, and their errors may name people.
    bool readsFiles = false;
    PlainView view = PlainView::None;
    /// The name of a subcommand that prints its result. Empty for none, or for one with options of its own.
    std::string subcommand;
    Fields<Experiment> settings;
    /// Null for one that applies to every experiment.
    bool (*appliesTo)(const Experiment&) = nullptr;
    NeededRuns (*needs)(const AnalysisInput&, const Job&) = nullptr;
    /// Throws Error if it cannot work.
    Result (*run)(const AnalysisInput&, const Job&) = nullptr;

    [[nodiscard]] bool applies(const Experiment& experiment) const {
        return appliesTo == nullptr || appliesTo(experiment);
    }
};

/// In the order in which a report has them.
std::span<const Analysis> analyses();
const Analysis& findAnalysis(std::string_view key);

/// Evaluates the runs for a report, which must not quote the files that they fail to read.
Outcomes reportableOutcomes(const NeededRuns& needed, const Job& job);

} // namespace recscope
