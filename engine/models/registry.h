#pragma once

#include "engine/models/model.h"

namespace recscope {

std::span<const ModelMethod> modelMethods();

/// A published combination of settings with a name of its own.
struct Preset {
    std::string name;
    Text summary;
    std::string model;
    /// Empty for none.
    std::string rerank;
};

std::span<const Preset> presets();

/// Reads a model or a preset's model, with any settings. Throws UsageError, with what is allowed.
ModelSpec parseModel(std::string_view text);
/// The model that these settings belong to.
ModelSpec modelWith(const Settings& settings);
/// Null if there is none of that name, whatever its case.
const Preset* findPreset(std::string_view name);

} // namespace recscope
