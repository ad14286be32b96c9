#include "engine/compute/linear_algebra.h"

#include "engine/compute/product_kernels.h"

#include <cblas.h>
#include <f77blas.h>

namespace recscope {
namespace {

constexpr std::size_t tileSize = 192;

/// Every call of BLAS takes its sizes through here, so it cannot come before the threads are set.
blasint blasSize(std::size_t size) {
    [[maybe_unused]] static const bool serial = (openblas_set_num_threads(1), true);
    return static_cast<blasint>(size);
}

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

/// Replaces the lower triangle by its Cholesky factor. False if the matrix is not positive definite.
bool factorise(Matrix& symmetric) {
    char upperByColumns = 'U';
    blasint size = blasSize(symmetric.rows());
    blasint stride = blasSize(symmetric.stride());
    blasint failure = 0;
    spotrf_(&upperByColumns, &size, symmetric[0].data(), &stride, &failure);
    return failure == 0;
}

float& lowerAt(Matrix& symmetric, std::size_t row, std::size_t column) {
    return symmetric[std::max(row, column)][std::min(row, column)];
}

std::optional<Matrix> inverseOfPivot(Matrix& symmetric, Tile pivot) {
    Matrix factor(pivot.count, pivot.count);
    Matrix inverse(pivot.count, pivot.count);
    for (std::size_t row = 0; row < pivot.count; ++row) {
        std::ranges::copy(symmetric[pivot.first + row].subspan(pivot.first, row + 1), factor[row].begin());
        inverse[row][row] = 1;
    }
    if (!factorise(factor)) {
        return std::nullopt;
    }
    for (const CBLAS_TRANSPOSE transpose : {CblasNoTrans, CblasTrans}) {
        cblas_strsm(CblasRowMajor, CblasLeft, CblasLower, transpose, CblasNonUnit, blasSize(pivot.count),
                    blasSize(pivot.count), 1, factor[0].data(), blasSize(factor.stride()), inverse[0].data(),
                    blasSize(inverse.stride()));
    }
    return inverse;
}

/// One step of Gauss-Jordan elimination in its symmetric form, the sweep operator. Once every tile has been
/// the pivot, the lower triangle holds the negated inverse. The products are our own, since an OpenBLAS that
/// is older than the processor leaves its widest vectors unused.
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
    Matrix gram(matrix.columns(), matrix.columns());
    cblas_ssyrk(CblasRowMajor, CblasLower, CblasTrans, blasSize(matrix.columns()), blasSize(matrix.rows()), 1,
                matrix[0].data(), blasSize(matrix.stride()), 0, gram[0].data(), blasSize(gram.stride()));
    for (std::size_t row = 0; row < gram.rows(); ++row) {
        for (std::size_t column = 0; column < row; ++column) {
            gram[column][row] = gram[row][column];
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
    forEachTile(first.rows(), job, [&](Tile rows) {
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, blasSize(rows.count), blasSize(second.rows()),
                    blasSize(first.columns()), 1, first[rows.first].data(), blasSize(first.stride()),
                    second[0].data(), blasSize(second.stride()), 0, product[rows.first].data(),
                    blasSize(product.stride()));
    });
    return product;
}

std::string blasKernel() {
    return openblas_get_corename();
}

} // namespace recscope
