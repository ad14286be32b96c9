#pragma once

#include "engine/compute/matrix.h"
#include "engine/compute/parallel.h"

namespace recscope {

// Products that keep their sums in registers. Every element is summed in one fixed order, so a result never
// depends on what else is computed with it. Spans are padded rows of a Matrix.

/// Sets `sum` to the rows that the terms name, each times its score.
void combineRows(std::span<const Scored> terms, const Matrix& matrix, std::span<float> sum);

/// The same, into a row of `sums` for each list of terms. It goes through the matrix in strips that stay in
/// the cache, so many lists are far quicker together.
void combineRowsForEach(std::span<const std::vector<Scored>> lists, const Matrix& matrix, Matrix& sums);

/// Copies the rows that the terms name, each times its score, and adds each to `sum` times its score squared.
void gatherRows(std::span<const Scored> terms, const Matrix& matrix, Matrix& gathered, std::span<float> sum);

/// Sets these rows of `product` to those of left · right.
void multiplyRows(const Matrix& left, Block rows, const Matrix& right, Matrix& product);

/// Takes left · right from these rows of `target`, in its first columns and on to the end of their line.
void subtractProduct(const Matrix& left, Block rows, const Matrix& right, std::size_t columns,
                     Matrix& target);

/// Rows that will be read next, and can be fetched from memory meanwhile.
struct Upcoming {
    const Matrix* matrix = nullptr;
    std::span<const Index> rows;
};

/// Zeros, in the shape that the kernels below need: a multiple of four rows. What stands below the diagonal
/// means nothing.
inline Matrix upperTriangle(std::size_t size) {
    return {(size + 3) / 4 * 4, size};
}

/// Adds rowsᵀ · rows, over the first `count` rows, to such a triangle.
void addUpperGram(const Matrix& rows, std::size_t count, Matrix& gram, Upcoming upcoming = {});

/// Replaces such a triangle by its Cholesky factor, whose diagonal is kept as reciprocals. False if it is not
/// positive definite.
[[nodiscard]] bool factoriseUpper(Matrix& symmetric);
void solveUpper(const Matrix& factor, std::span<float> vector, std::span<float> scratch);

} // namespace recscope
