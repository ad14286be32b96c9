#pragma once

#include "engine/models/model.h"
#include "engine/ranking/reranker.h"

namespace recscope {

/// The models that score new users and new items, for which a run's own has no interactions.
struct ColdStartModels {
    std::optional<ModelSpec> users;
    std::optional<ModelSpec> items;

    bool operator==(const ColdStartModels&) const = default;
};

/// The names and help of one cold-start slot: for new users, or for new items.
struct ColdStartRole {
    std::optional<ModelSpec> ColdStartModels::*member;
    std::type_index capability;
    /// In a study and in JSON, and on the command line.
    std::string key;
    std::string option;
    Text label;
    Text help;

    /// Empty for an empty text or `none`. Throws UsageError, with the models that can fill the slot.
    [[nodiscard]] std::optional<ModelSpec> parse(std::string_view text) const;
    /// As `parse` reads it.
    [[nodiscard]] std::string textIn(const ColdStartModels& coldStart) const;
};

std::span<const ColdStartRole> coldStartRoles();

/// A recommender as it is evaluated: a model, a re-ranker, the cut-off N and cold-start models.
struct Run {
    ModelSpec model;
    std::optional<RerankSpec> rerank;
    std::size_t top = 10;
    ColdStartModels coldStart;

    /// Its own, and then the cold-start models.
    [[nodiscard]] std::vector<const ModelSpec*> models() const;
    [[nodiscard]] const ModelSpec& modelForNewUsers() const {
        return coldStart.users ? *coldStart.users : model;
    }

    bool operator==(const Run&) const = default;
};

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

/// For a run that interviews new users: the baseline that asks about the same items and ignores the answers.
std::optional<Run> controlRunOf(const Run& run);

/// The run's options on the command line, each with its value, but for `--top`.
std::vector<std::pair<std::string, std::string>> runOptions(const Run& run);

/// Whether one fit serves both.
bool sharesFit(const Run& first, const Run& second);

/// The same for equal runs, and different otherwise.
std::string runText(const Run& run);

/// As `runText`, and it changes with the content of the run's file.
std::string runStamp(const Run& run);

/// A short name such as `ItemCF-DP, k 20`: the nearest preset or the model, and the settings that differ from
/// it. The parameter `omitted` is left out, for a curve along it.
Text runName(const Run& run, std::string_view omitted = {});

} // namespace recscope
