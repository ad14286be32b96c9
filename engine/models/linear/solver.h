#pragma once

#include "engine/compute/job.h"
#include "engine/compute/matrix.h"
#include "engine/compute/scores.h"

namespace recscope {

// Solves B = (SᵀS + D)⁻¹SᵀT, for a matrix S of sources and a matrix T of targets with a column for each item.
// D is diagonal: the regularisation, plus dropout / (1 − dropout) times the diagonal of SᵀS.

/// Gives the two products a row at a time, so that neither need ever be held whole. Each thread has its own.
class Products {
public:
    virtual ~Products() = default;

    /// Of SᵀS.
    virtual float diagonal(Index source) = 0;
    /// A row of SᵀS, and a column of SᵀT. No entry is negative. Both are valid until the next call.
    virtual Accumulator& sourceRow(Index source) = 0;
    virtual Accumulator& targetColumn(Index target) = 0;
};

struct LinearProblem {
    Index items = 0;
    std::function<std::unique_ptr<Products>()> products;
    /// S and T are the same, and no item may predict itself.
    bool isAutoencoder = false;
    double regularization = 0;
    double dropout = 0;
};

// Both give a row of weights for each source. They throw Error if the system is not stable or does not fit in
// memory.

/// Solves the first `joint` sources together, which with all of them is exact. Each later source is then
/// fitted alone to what those leave over. An autoencoder is always exact.
Matrix solveDensely(const LinearProblem& problem, Index joint, const Job& job);
/// Each target has a ridge regression of its own, over the sources with the largest (SᵀT)_ij / √(SᵀS + D)_ii
/// above 0.
Ragged<Scored> solveSparsely(const LinearProblem& problem, std::size_t neighbours, const Job& job);

} // namespace recscope
