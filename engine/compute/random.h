#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <utility>

namespace recscope {

/// Hashes two numbers with one step of SplitMix64.
constexpr std::uint64_t mixHash(std::uint64_t seed, std::uint64_t value) {
    std::uint64_t bits = seed + (value + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// In [0, 1).
constexpr double unitShare(std::uint64_t bits) {
    return static_cast<double>(bits >> 11U) * 0x1p-53;
}

/// A seeded random generator. The standard distributions are avoided because they differ between libraries.
class RandomStream {
public:
    explicit RandomStream(std::uint64_t seed) : seed_(mixHash(seed, 0)) {}

    std::uint64_t bits() { return mixHash(seed_, drawn_++); }
    double uniform() { return unitShare(bits()); }
    std::size_t below(std::size_t bound) {
        return static_cast<std::size_t>(uniform() * static_cast<double>(bound));
    }

    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    template <typename T>
    void shuffle(std::span<T> values) {
        for (std::size_t left = values.size(); left > 1; --left) {
            std::swap(values[left - 1], values[below(left)]);
        }
    }

private:
    std::uint64_t seed_;
    std::uint64_t drawn_ = 0;
};

} // namespace recscope
