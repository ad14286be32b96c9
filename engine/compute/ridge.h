#pragma once

#include "engine/compute/job.h"
#include "engine/compute/matrix.h"

namespace recscope {

/// The W that minimises ‖X·W − targets‖² + penalty·‖W‖², for a sparse X with a row for each row of targets.
/// Solved by conjugate gradients, each column of the targets by its own steps.
Matrix ridgeWeights(const Ragged<Scored>& rows, Index features, const Matrix& targets, float penalty,
                    const Job& job);

} // namespace recscope
