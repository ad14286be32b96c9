#pragma once

#include "engine/import/import_options.h"
#include "engine/study/field/plans.h"
#include "engine/study/shards.h"

namespace recscope::app {

enum class Format { Table, Json, Csv, Markdown };

/// The command line as it was typed. Each subcommand reads its own part.
struct Options {
    ImportOptions import;
    Filters filters;
    std::string categories;
    std::string split;
    std::optional<double> relevant;
    std::size_t minSupport = 0;
    std::uint64_t seed = 1;
    std::string target;
    bool repeats = false;

    std::vector<std::string> models;
    std::string rerank;
    StandIns standIns;
    std::filesystem::path tags;
    std::size_t top = 10;
    std::vector<std::string> variations;
    std::string metrics;
    std::string perUserFile;

    std::vector<std::string> reranks;
    std::string maximize;
    std::string minimize;
    std::vector<std::string> requirements;
    std::size_t trials = 40;

    std::filesystem::path study;
    std::filesystem::path out;
    std::filesystem::path otherData;
    std::optional<Shard> shard;

    ReplayPlan replay{.refit = 1};
    AttackPlan attack;
    bool curve = false;
    AbPlan abTest;
    std::optional<double> plannedMean;
    std::vector<std::string> responseFiles;

    std::string download;

    std::optional<std::string> user;
    std::optional<std::string> history;
    std::optional<std::string> attributes;
    std::optional<std::string> answers;
    std::string item;

    Format format = Format::Table;
};

/// What to split by where neither `--split` nor `--test` is given. Commands that learn from all serve their
/// lists.
enum class Unsplit { UseDefault, LearnFromAll };

/// The model with the options' re-ranker, list length and stand-ins. Throws UsageError.
Run chosenRun(const Options& options, std::string_view model);

/// A run for each `--model`. The first is the baseline.
Lineup chosenLineup(const Options& options);

/// Reads the data and sets up the protocol.
Pipeline openPipeline(const Options& options, Unsplit unsplit, const Job& job);

/// Those of a comma-separated list, or all if it is empty. Throws UsageError.
Metrics chosenMetrics(std::string_view names);

bool isInput(const std::filesystem::path& file, const Dataset& dataset);

/// Throws UsageError if the file that the option leads to is one of the data's.
void refuseOverwritingInput(std::string_view option, const std::filesystem::path& file,
                            const Dataset& dataset);

/// Throws Error for an id that is not among the items, or that has no row.
Index findItem(const Pipeline& pipeline, const Fold& fold, std::string_view id);

} // namespace recscope::app
