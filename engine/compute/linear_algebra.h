#pragma once

#include "engine/compute/job.h"
#include "engine/compute/matrix.h"

namespace recscope {

// BLAS runs on one thread, on tiles that we fix and schedule. That gives the same bits for any number of
// threads, and lets a job stop between tiles.

/// Adds rowsᵀ · rows, over the first `count` rows, to the lower triangle of `gram`.
void addGram(const Matrix& rows, std::size_t count, Matrix& gram);

/// The whole of matrixᵀ · matrix.
Matrix gramOf(const Matrix& matrix);

/// Replaces the lower triangle by its Cholesky factor. False if the matrix is not positive definite.
[[nodiscard]] bool factorise(Matrix& symmetric);
void solveFactorised(const Matrix& factor, std::span<float> vector);

/// Inverts in place, reading the lower triangle and writing both. False if it is not positive definite.
[[nodiscard]] bool invertSymmetric(Matrix& symmetric, const Job& job);

/// first · secondᵀ
Matrix productWithTransposed(const Matrix& first, const Matrix& second, const Job& job);

std::string blasKernel();

} // namespace recscope
