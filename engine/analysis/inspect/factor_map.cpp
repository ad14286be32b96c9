#include "engine/analysis/inspect/factor_map.h"

#include "engine/compute/kernels.h"
#include "engine/compute/linear_algebra.h"
#include "engine/compute/random.h"

namespace recscope {
namespace {

/// By power iteration. Takes the direction out of the matrix, and returns the variance along it.
float takeLargestAxis(Matrix& covariance, std::span<float> axis) {
    constexpr int steps = 200;
    RandomStream random(1);
    std::generate_n(axis.begin(), covariance.rows(), [&] { return static_cast<float>(random.normal()); });
    Matrix next(1, covariance.rows());
    float variance = 0;
    for (int step = 0; step < steps; ++step) {
        scaleToUnit(axis);
        for (Index row = 0; row < covariance.rows(); ++row) {
            next[0][row] = dot(covariance[row], axis);
        }
        variance = dot(next[0], axis);
        std::ranges::copy(next[0], axis.begin());
    }
    scaleToUnit(axis);
    for (Index row = 0; row < covariance.rows(); ++row) {
        blend(covariance[row], 1, axis, -variance * axis[row]);
    }
    return variance;
}

} // namespace

FactorMap projectRows(const Matrix& vectors, Index factors, std::span<const Index> rows) {
    Matrix points(rows.size(), factors);
    Matrix mean(1, factors);
    for (std::size_t point = 0; point < rows.size(); ++point) {
        std::ranges::copy(vectors[rows[point]].first(factors), points[point].begin());
        scaleToUnit(points[point]);
        blend(mean[0], 1, points[point], 1 / static_cast<float>(rows.size()));
    }
    float total = 0;
    for (Index point = 0; point < points.rows(); ++point) {
        blend(points[point], 1, mean[0], -1);
        total += dot(points[point], points[point]);
    }
    Matrix covariance = gramOf(points);
    Matrix axes(2, factors);
    FactorMap map;
    for (Index axis = 0; axis < std::min<Index>(2, factors) && total > 0; ++axis) {
        map.variance.at(axis) =
            static_cast<double>(std::max(0.0F, takeLargestAxis(covariance, axes[axis]) / total));
    }
    for (std::size_t point = 0; point < rows.size(); ++point) {
        map.points.push_back({rows[point], static_cast<double>(dot(points[point], axes[0])),
                              static_cast<double>(dot(points[point], axes[1]))});
    }
    return map;
}

} // namespace recscope
