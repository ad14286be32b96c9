#pragma once

#include "engine/compute/job.h"
#include "engine/compute/matrix.h"

namespace recscope {

// Fixed tiles give the same bits for any number of threads, and let a job stop between them.

/// The whole of matrixᵀ · matrix.
Matrix gramOf(const Matrix& matrix);

/// Inverts in place, reading the lower triangle and writing both. False if it is not positive definite.
[[nodiscard]] bool invertSymmetric(Matrix& symmetric, const Job& job);

/// first · secondᵀ
Matrix productWithTransposed(const Matrix& first, const Matrix& second, const Job& job);

} // namespace recscope
