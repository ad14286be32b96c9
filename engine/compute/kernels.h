#pragma once

#include "engine/compute/matrix.h"

#include <string>

namespace recscope {

// These take padded rows of a Matrix, and use the widest vector instructions that the processor has.

float dot(std::span<const float> first, std::span<const float> second);

/// target = keep · target + gain · source
void blend(std::span<float> target, float keep, std::span<const float> source, float gain);

/// Leaves a vector of zeros as it is.
void scaleToUnit(std::span<float> vector);

std::string vectorTarget();

} // namespace recscope
