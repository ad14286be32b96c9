#include "engine/compute/linear_algebra.h"

#include "engine/compute/kernels.h"
#include "engine/compute/product_kernels.h"

namespace recscope {
namespace {

constexpr std::size_t tileSize = 192;

struct Tile {
    std::size_t first = 0;
    std::size_t count = 0;

    [[nodiscard]] std::size_t end() const { return first + count; }
    [[nodiscard]] Block block() const { return {static_cast<Index>(first), static_cast<Index>(end())}; }
};

std::size_t tileCount(std::size_t size) {
    return (size + tileSize - 1) / tileSize;
}

Tile tileAt(std::size_t index, std::size_t size) {
    return {index * tileSize, std::min(tileSize, size - index * tileSize)};
}

/// The last tiles of a triangle are the longest, so they go first.
void forEachTile(std::size_t size, const Job& job, const std::function<void(Tile)>& visit) {
    const std::size_t count = tileCount(size);
    inParallel(
        count, job,
        [&](WorkQueue& queue) {
            queue.forEach([&](Index index) { visit(tileAt(count - 1 - index, size)); });
        },
        1);
}

float& lowerAt(Matrix& symmetric, std::size_t row, std::size_t column) {
    return symmetric[std::max(row, column)][std::min(row, column)];
}

std::optional<Matrix> inverseOfPivot(Matrix& symmetric, Tile pivot) {
    Matrix factor = upperTriangle(pivot.count);
    for (std::size_t row = 0; row < factor.rows(); ++row) {
        factor[row][row] = 1;
        for (std::size_t column = row; column < pivot.count; ++column) {
            factor[row][column] = symmetric[pivot.first + column][pivot.first + row];
        }
    }
    if (!factoriseUpper(factor)) {
        return std::nullopt;
    }
    Matrix inverse(pivot.count, pivot.count);
    Matrix scratch(1, pivot.count);
    for (std::size_t row = 0; row < pivot.count; ++row) {
        inverse[row][row] = 1;
        solveUpper(factor, inverse[row], scratch[0]);
    }
    return inverse;
}

/// One step of Gauss-Jordan elimination in its symmetric form, the sweep operator. Once every tile has been
/// the pivot, the lower triangle holds the negated inverse.
bool sweep(Matrix& symmetric, Tile pivot, const Job& job) {
    const std::optional<Matrix> inverse = inverseOfPivot(symmetric, pivot);
    if (!inverse) {
        return false;
    }
    const std::size_t size = symmetric.rows();
    Matrix panel(size, pivot.count);
    Matrix across(pivot.count, size);
    Matrix solved(size, pivot.count);
    const auto forEachCell = [&](Tile rows, const auto& visit) {
        for (std::size_t row = rows.first; row < rows.end(); ++row) {
            for (std::size_t column = 0; column < pivot.count; ++column) {
                visit(row, column, lowerAt(symmetric, row, pivot.first + column));
            }
        }
    };
    forEachTile(size, job.part(0, 10), [&](Tile rows) {
        forEachCell(rows, [&](std::size_t row, std::size_t column, float cell) {
            across[column][row] = panel[row][column] = cell;
        });
        multiplyRows(panel, rows.block(), *inverse, solved);
    });
    forEachTile(size, job, [&](Tile rows) {
        if (rows.first != pivot.first) {
            subtractProduct(solved, rows.block(), across, rows.end(), symmetric);
        }
    });
    forEachTile(size, job, [&](Tile rows) {
        forEachCell(rows, [&](std::size_t row, std::size_t column, float& cell) {
            cell = rows.first == pivot.first ? -(*inverse)[row - pivot.first][column] : solved[row][column];
        });
    });
    return true;
}

} // namespace

Matrix gramOf(const Matrix& matrix) {
    // In bands that stay in the cache. Summing each apart also keeps the rounding of long columns small.
    Matrix band(tileSize, matrix.columns());
    Matrix gram(matrix.columns(), matrix.columns());
    for (std::size_t index = 0; index < tileCount(matrix.rows()); ++index) {
        const Tile rows = tileAt(index, matrix.rows());
        for (std::size_t row = 0; row < rows.count; ++row) {
            std::ranges::copy(matrix[rows.first + row], band[row].begin());
        }
        Matrix part = upperTriangle(matrix.columns());
        addUpperGram(band, rows.count, part);
        for (std::size_t row = 0; row < gram.rows(); ++row) {
            blend(gram[row], 1, part[row], 1);
        }
    }
    for (std::size_t row = 0; row < gram.rows(); ++row) {
        for (std::size_t column = 0; column < row; ++column) {
            gram[row][column] = gram[column][row];
        }
    }
    return gram;
}

bool invertSymmetric(Matrix& symmetric, const Job& job) {
    const std::size_t size = symmetric.rows();
    for (std::size_t index = 0; index < tileCount(size); ++index) {
        if (!sweep(symmetric, tileAt(index, size), job.part(index, tileCount(size)))) {
            return false;
        }
    }
    forEachTile(size, job.part(99, 100), [&](Tile rows) {
        for (std::size_t column = 0; column < rows.end(); ++column) {
            for (std::size_t row = std::max(rows.first, column); row < rows.end(); ++row) {
                symmetric[column][row] = symmetric[row][column] = -symmetric[row][column];
            }
        }
    });
    return true;
}

Matrix productWithTransposed(const Matrix& first, const Matrix& second, const Job& job) {
    Matrix product(first.rows(), second.rows());
    const Matrix across = second.transposed();
    forEachTile(first.rows(), job, [&](Tile rows) { multiplyRows(first, rows.block(), across, product); });
    return product;
}

} // namespace recscope
