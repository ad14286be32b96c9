#pragma once

#include "engine/compute/random.h"

#include <memory>
#include <span>
#include <vector>

namespace recscope {

/// Settings as coordinates, each from 0 to 1.
using SearchPoint = std::vector<double>;

/// The surrogate's normal distribution for the metric at one point.
struct Posterior {
    double mean = 0;
    double deviation = 1;

    [[nodiscard]] double probabilityAbove(double value) const;
    [[nodiscard]] double expectedImprovement(double value) const;
};

/// Predicts a metric at untried settings: a Gaussian process with a Matérn 5/2 kernel, whose length scale
/// along each coordinate is fitted to the values.
class Surrogate {
public:
    /// There must be a point, and a value for each.
    Surrogate(std::span<const SearchPoint> points, std::span<const double> values, RandomStream& random);

    [[nodiscard]] Posterior at(const SearchPoint& point) const;

private:
    struct Fit;
    std::shared_ptr<const Fit> fit_;
    double centre_ = 0;
    double scale_ = 1;
};

} // namespace recscope
