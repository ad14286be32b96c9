#include "engine/compute/ridge.h"

#include "engine/compute/kernels.h"
#include "engine/compute/product_kernels.h"

namespace recscope {
namespace {

void multiplySparse(const Ragged<Scored>& sparse, const Matrix& dense, Matrix& product, const Job& job) {
    inParallel(
        sparse.rows(), job,
        [&](WorkQueue& queue) {
            queue.forEach([&](Index row) { combineRows(sparse[row], dense, product[row]); });
        },
        512);
}

std::vector<double> columnProducts(const Matrix& first, const Matrix& second) {
    std::vector<double> sums(first.columns());
    for (Index row = 0; row < first.rows(); ++row) {
        for (std::size_t column = 0; column < sums.size(); ++column) {
            sums[column] += static_cast<double>(first[row][column] * second[row][column]);
        }
    }
    return sums;
}

/// A column that is solved has 0 / 0, and stays as it is.
std::vector<float> columnRatios(std::span<const double> above, std::span<const double> below) {
    std::vector<float> ratios(above.size());
    std::ranges::transform(above, below, ratios.begin(), [](double top, double bottom) {
        return bottom > 1e-30 ? static_cast<float>(top / bottom) : 0;
    });
    return ratios;
}

template <typename Visit>
void forEachCell(const Matrix& shape, Visit visit) {
    for (Index row = 0; row < shape.rows(); ++row) {
        for (Index column = 0; column < shape.columns(); ++column) {
            visit(row, column);
        }
    }
}

} // namespace

Matrix ridgeWeights(const Ragged<Scored>& rows, Index features, const Matrix& targets, float penalty,
                    const Job& job) {
    // The dual, (X·Xᵀ + penalty)·A = targets with W = Xᵀ·A, since texts have more words than there are items.
    constexpr std::size_t maxSteps = 1000;
    constexpr double tolerance = 1e-8;
    const Ragged<Scored> byFeature = transposed(rows, features);
    const Job quiet = job.part(0, maxSteps);
    Matrix weights(features, targets.columns());
    Matrix dual(targets.rows(), targets.columns());
    Matrix image = dual;
    Matrix residual = targets;
    Matrix direction = targets;
    std::vector<double> squares = columnProducts(residual, residual);
    const double enough = tolerance * std::reduce(squares.begin(), squares.end());
    for (std::size_t step = 0; step < maxSteps && std::reduce(squares.begin(), squares.end()) > enough;
         ++step) {
        multiplySparse(byFeature, direction, weights, quiet);
        multiplySparse(rows, weights, image, quiet);
        for (Index row = 0; row < image.rows(); ++row) {
            blend(image[row], 1, direction[row], penalty);
        }
        const std::vector<float> lengths = columnRatios(squares, columnProducts(direction, image));
        forEachCell(dual, [&](Index row, Index column) {
            dual[row][column] += lengths[column] * direction[row][column];
            residual[row][column] -= lengths[column] * image[row][column];
        });
        const std::vector<double> before = std::exchange(squares, columnProducts(residual, residual));
        const std::vector<float> kept = columnRatios(squares, before);
        forEachCell(dual, [&](Index row, Index column) {
            direction[row][column] = residual[row][column] + kept[column] * direction[row][column];
        });
    }
    multiplySparse(byFeature, dual, weights, quiet);
    return weights;
}

} // namespace recscope
