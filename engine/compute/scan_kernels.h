#pragma once

#include "engine/compute/ragged.h"

namespace recscope {

// Vector passes over plain arrays, of any length and alignment.

inline constexpr std::size_t scanStep = 32;

/// Deals the values to the groups in turn, leaving out a last round that is not whole. The number of groups
/// is a multiple of `scanStep`.
void findGroupBests(std::span<const float> values, std::span<float> bests);

/// Returns how many it found. `places` has room for all.
std::size_t findAtLeast(std::span<const float> values, float floor, std::span<Index> places);

/// value / (scale · divisor + shift), rounded once from double precision.
void divideEach(std::span<const float> values, double scale, std::span<const double> divisors, double shift,
                std::span<float> quotients);

void sortDescending(std::span<float> values);
void sortDescending(std::span<std::uint64_t> values);
void sortAscending(std::span<std::uint64_t> values);

} // namespace recscope
