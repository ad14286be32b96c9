#pragma once

#include "engine/models/latent/sgd.h"

namespace recscope {

/// The share of negatives that are drawn by popularity, which keeps it out of the factors.
double negativesByPopularity(const FitInput& input);

/// The book's training, with its uniform start. `name` keeps the cached epochs of a variant apart.
SgdRule lfmRule(const FitInput& input, std::string_view name);
std::vector<Parameter> lfmParameters();

} // namespace recscope
