#pragma once

#include "engine/models/latent/sgd.h"

namespace recscope {

/// The book's training, with its uniform start. `name` keeps the cached epochs of a variant apart.
SgdRule lfmRule(const FitInput& input, std::string_view name);
std::vector<Parameter> lfmParameters();

} // namespace recscope
