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

} // namespace recscope
