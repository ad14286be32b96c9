#pragma once

#include "engine/models/model.h"
#include "engine/ranking/reranker.h"

namespace recscope {

/// Everything that makes one set of lists, given the data and the protocol.
struct Run {
    ModelSpec model;
    std::optional<RerankSpec> rerank;
    std::size_t top = 10;

    bool operator==(const Run&) const = default;
};

/// A published combination of settings with a name of its own.
struct Preset {
    std::string name;
    Text summary;
    std::string model;
    /// Empty for none.
    std::string rerank;
};

std::span<const Preset> presets();

/// `model` is a model or a preset, with any settings. A `rerank` that is not empty replaces a preset's, and
/// may be `none`. Throws UsageError, with what is allowed.
Run parseRun(std::string_view model, std::string_view rerank = {}, std::size_t top = 10);

const Parameter& topParameter();

/// A parameter as a run addresses it: `k`, `rerank.threshold` or `top`.
struct RunParameter {
    std::string key;
    const Parameter* parameter = nullptr;
};

inline constexpr std::string_view rerankPrefix = "rerank.";

std::vector<RunParameter> parametersOf(const Run& run);
/// Null if the run has no such parameter.
const Parameter* findParameter(const Run& run, std::string_view key);
double valueOf(const Run& run, std::string_view key);
/// Throws UsageError, with what is allowed.
Run withValue(Run run, std::string_view key, double value);

/// Whether one fit serves both.
bool sharesFit(const Run& first, const Run& second);

/// The same for equal runs, and different otherwise.
std::string runText(const Run& run);

/// As `runText`, and it changes with the content of the run's file.
std::string runStamp(const Run& run);

/// With its file's name and not its folders, which tell of the analyst's machine.
Run withBareFileName(Run run);

/// A short name such as `ItemCF-DP, k 20`: the nearest preset or the model, and the settings that differ from
/// it. The parameter `omitted` is left out, for a curve along it.
Text runName(const Run& run, std::string_view omitted = {});

} // namespace recscope
