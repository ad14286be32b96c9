#pragma once

#include "engine/compute/matrix.h"

#include <string>

namespace recscope {

// These take padded rows of a Matrix, and use the widest vector instructions that the processor has.

float dot(std::span<const float> first, std::span<const float> second);

/// target = keep · target + gain · source
void blend(std::span<float> target, float keep, std::span<const float> source, float gain);

/// Blends each into the other, from their old values: one step of gradient descent on their product.
void blendBoth(std::span<float> first, std::span<float> second, float keep, float firstGain,
               float secondGain);

/// One step of gradient descent on user · (liked − rival).
void blendRivals(std::span<float> user, std::span<float> liked, std::span<float> rival, float keep,
                 float gain);

/// Sets `sum` to the rows that the terms name, each times its score. Every element is summed in the order of
/// the terms, so a result never depends on what else is computed with it.
void combineRows(std::span<const Scored> terms, const Matrix& matrix, std::span<float> sum);

/// Leaves a vector of zeros as it is.
void scaleToUnit(std::span<float> vector);

std::string vectorTarget();

} // namespace recscope
