#include "engine/models/linear/solver.h"

#include "engine/compute/kernels.h"
#include "engine/compute/linear_algebra.h"
#include "engine/compute/memory.h"
#include "engine/compute/parallel.h"
#include "engine/compute/product_kernels.h"
#include "engine/compute/top_k.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

[[noreturn]] void refuseUnstable() {
    throw Error(Text::tr("The model has no numerically stable solution. Increase the regularisation."));
}

float penalised(const LinearProblem& problem, float diagonal) {
    return diagonal +
           static_cast<float>(problem.regularization +
                              static_cast<double>(diagonal) * problem.dropout / (1 - problem.dropout));
}

template <typename Visit>
void forEachItem(const LinearProblem& problem, const Job& job, const Visit& visit) {
    inParallel(
        problem.items, job,
        [&](WorkQueue& queue) {
            const std::unique_ptr<Products> products = problem.products();
            queue.forEach([&](Index item) { visit(*products, item); });
        },
        8);
}

/// Of the first `count` items.
Matrix denseRows(const LinearProblem& problem, Accumulator& (Products::*rowOf)(Index), Index count,
                 const Job& job) {
    Matrix rows(count, problem.items);
    forEachItem(problem, job, [&](Products& products, Index item) {
        if (item >= count) {
            return;
        }
        const Accumulator& sums = (products.*rowOf)(item);
        const std::span<float> row = rows[item];
        for (Index other = 0; other < problem.items; ++other) {
            row[other] = sums[other];
        }
    });
    return rows;
}

Matrix cornerOf(const Matrix& matrix, Index rows, Index columns) {
    Matrix corner(rows, columns);
    for (Index row = 0; row < rows; ++row) {
        std::copy_n(matrix[row].begin(), columns, corner[row].begin());
    }
    return corner;
}

Matrix penalisedInverse(const LinearProblem& problem, Matrix gram, const Job& job) {
    for (Index item = 0; item < gram.rows(); ++item) {
        gram[item][item] = penalised(problem, gram[item][item]);
    }
    if (!invertSymmetric(gram, job)) {
        refuseUnstable();
    }
    return gram;
}

/// With P = (XᵀX + D)⁻¹, item j speaks for i with the weight −P_ji / P_ii.
Matrix solveAutoencoder(const LinearProblem& problem, const Job& job) {
    Matrix inverse = penalisedInverse(
        problem, denseRows(problem, &Products::sourceRow, problem.items, job.part(0, 4)), job);
    std::vector<float> scales(problem.items);
    for (Index item = 0; item < problem.items; ++item) {
        scales[item] = -1 / std::exchange(inverse[item][item], 0);
    }
    for (Index item = 0; item < problem.items; ++item) {
        std::ranges::transform(inverse[item], scales, inverse[item].begin(), std::multiplies<>());
    }
    return inverse;
}

/// For each target, its sources in ascending order, with their entries of SᵀT.
Ragged<Scored> chooseSources(const LinearProblem& problem, std::span<const float> diagonal,
                             std::size_t neighbours, const Job& job) {
    std::vector<float> scales(diagonal.size());
    std::ranges::transform(diagonal, scales.begin(), [](float entry) { return 1 / std::sqrt(entry); });
    std::vector<std::vector<Scored>> chosen(problem.items);
    inParallel(
        problem.items, job,
        [&](WorkQueue& queue) {
            const std::unique_ptr<Products> products = problem.products();
            TopK best(neighbours);
            std::vector<float> scaled(problem.items);
            queue.forEach([&](Index target) {
                Accumulator& column = products->targetColumn(target);
                const Index self = problem.isAutoencoder ? target : problem.items;
                std::span<const Scored> top;
                if (const Scores scores = column.scores();
                    const auto* dense = std::get_if<DenseScores>(&scores)) {
                    std::ranges::transform(dense->values, scales, scaled.begin(), std::multiplies<>());
                    scaled[target] = problem.isAutoencoder ? 0 : scaled[target];
                    top = best.selectAbove(0, scaled, std::identity());
                } else {
                    top = best.select(std::get<std::span<const Scored>>(scores), [&](Scored entry) {
                        return TopK::unless(entry.index == self, entry.score * scales[entry.index]);
                    });
                }
                std::vector<Scored>& sources = chosen[target];
                sources.resize(top.size());
                std::ranges::transform(top, sources.begin(), [&](Scored entry) {
                    return Scored{entry.index, column[entry.index]};
                });
                std::ranges::sort(sources, {}, &Scored::index);
            });
        },
        8);
    return joinedRows(std::move(chosen));
}

/// The cells above the diagonal.
std::size_t triangleSize(std::size_t size) {
    return size == 0 ? 0 : size * (size - 1) / 2;
}

/// Replaces each target's entries of SᵀT by its weights, a batch of targets at a time.
class Regressions {
public:
    Regressions(const LinearProblem& problem, std::span<const float> diagonal, Ragged<Scored>& byTarget,
                std::size_t cells)
        : problem_(problem), diagonal_(diagonal), byTarget_(byTarget), cells_(cells) {}

    [[nodiscard]] bool done() const { return batch_.end == problem_.items; }

    void solveNext(const Job& job) {
        batch_.begin = batch_.end;
        offsets_.assign(1, 0);
        for (; !done() && offsets_.back() + triangleSize(byTarget_.length(batch_.end)) <= cells_.size();
             ++batch_.end) {
            offsets_.push_back(offsets_.back() + triangleSize(byTarget_.length(batch_.end)));
        }
        gather(job);
        inParallel(batch_.end - batch_.begin, job,
                   [&](WorkQueue& queue) { queue.forEach([&](Index place) { solve(place); }); });
    }

private:
    /// One row of one target's triangle.
    struct Use {
        Index target = 0;
        Index row = 0;
    };

    void gather(const Job& job) {
        const Ragged<Use> uses = groupedByRow<Use>(problem_.items, [&](const auto& put) {
            for (Index target = batch_.begin; target < batch_.end; ++target) {
                for (Index row = 0; row + 1 < byTarget_.length(target); ++row) {
                    put(byTarget_[target][row].index, Use{target, row});
                }
            }
        });
        forEachItem(problem_, job, [&](Products& products, Index source) {
            if (uses.length(source) == 0) {
                return;
            }
            const Accumulator& sums = products.sourceRow(source);
            for (const auto [target, row] : uses[source]) {
                const std::span<const Scored> later = byTarget_[target].subspan(row + 1);
                float* cells =
                    cells_.data() + offsets_[target - batch_.begin + 1] - triangleSize(later.size() + 1);
                std::ranges::transform(later, cells, [&](Scored other) { return sums[other.index]; });
            }
        });
    }

    void solve(Index place) {
        const std::span<Scored> sources = byTarget_[batch_.begin + place];
        if (sources.empty()) {
            return;
        }
        Matrix system = upperTriangle(sources.size());
        Matrix vectors(2, sources.size());
        const float* cells = cells_.data() + offsets_[place];
        for (std::size_t row = 0; row < system.rows(); ++row) {
            system[row][row] = row < sources.size() ? diagonal_[sources[row].index] : 1;
            if (row < sources.size()) {
                const std::size_t later = sources.size() - row - 1;
                std::copy_n(std::exchange(cells, cells + later), later, system[row].data() + row + 1);
                vectors[0][row] = sources[row].score;
            }
        }
        if (!factoriseUpper(system)) {
            refuseUnstable();
        }
        solveUpper(system, vectors[0], vectors[1]);
        for (std::size_t row = 0; row < sources.size(); ++row) {
            sources[row].score = vectors[0][row];
        }
    }

    const LinearProblem& problem_;
    std::span<const float> diagonal_;
    Ragged<Scored>& byTarget_;
    Block batch_;
    /// The batch's triangles of SᵀS, row by row, and where each starts.
    LineVector<float> cells_;
    std::vector<std::size_t> offsets_;
};

} // namespace

Matrix solveDensely(const LinearProblem& problem, Index joint, const Job& job) {
    constexpr std::size_t rowsAtOnce = 128;
    const Index items = problem.items;
    requireMemory(
        static_cast<double>(items) * sizeof(float) *
            (problem.isAutoencoder ? items : 2.0 * items + 4.0 * joint),
        Text::tr("A weight between every two of %1 items").with(items),
        Text::tr("Set a number of neighbours, such as 100, or drop rare items with the k-core filter."));
    if (problem.isAutoencoder) {
        return solveAutoencoder(problem, job);
    }
    Matrix weights = denseRows(problem, &Products::targetColumn, items, job.part(0, 4)).transposed();
    const Matrix gram = denseRows(problem, &Products::sourceRow, joint, job.part(1, 4)).transposed();
    const Matrix inverse = penalisedInverse(problem, cornerOf(gram, joint, joint), job.part(2, 4));
    const Matrix targets = cornerOf(weights, joint, items);
    inParallel(
        joint, job.part(6, 8),
        [&](WorkQueue& queue) {
            while (const std::optional<Block> rows = queue.next()) {
                multiplyRows(inverse, *rows, targets, weights);
            }
        },
        rowsAtOnce);

    const Matrix solved = cornerOf(weights, joint, items);
    inParallel(
        items - joint, job.part(7, 8),
        [&](WorkQueue& queue) {
            const std::unique_ptr<Products> products = problem.products();
            while (const std::optional<Block> rows = queue.next()) {
                subtractProduct(gram, {joint + rows->begin, joint + rows->end}, solved, items, weights);
                for (Index source = joint + rows->begin; source < joint + rows->end; ++source) {
                    blend(weights[source], 1 / penalised(problem, products->diagonal(source)),
                          weights[source], 0);
                }
            }
        },
        rowsAtOnce);
    return weights;
}

Ragged<Scored> solveSparsely(const LinearProblem& problem, std::size_t neighbours, const Job& job) {
    std::vector<float> diagonal(problem.items);
    forEachItem(problem, job.part(0, 20), [&](Products& products, Index item) {
        diagonal[item] = penalised(problem, products.diagonal(item));
    });
    Ragged<Scored> byTarget = chooseSources(problem, diagonal, neighbours, job.part(0, 4));

    // Each batch of targets reads the rows of SᵀS once. Their number is bounded, so time and memory stay
    // linear.
    constexpr std::size_t maxBatches = 16;
    constexpr std::size_t usualCells = 48U << 20U;
    std::size_t cells = 0;
    for (Index target = 0; target < problem.items; ++target) {
        cells += triangleSize(byTarget.length(target));
    }
    const std::size_t batchCells =
        std::min({cells, std::max(usualCells, cells / maxBatches), memoryBudget() / 4 / sizeof(float)}) +
        triangleSize(neighbours);
    requireMemory(static_cast<double>(batchCells + triangleSize(neighbours) * 8) * sizeof(float),
                  Text::tr("A regression over %1 neighbours").with(neighbours),
                  Text::tr("Use fewer neighbours."));
    Regressions regressions(problem, diagonal, byTarget, batchCells);
    const std::size_t batches = cells / batchCells + 1;
    for (std::size_t batch = 0; !regressions.done(); ++batch) {
        regressions.solveNext(job.part(batches + 3 * std::min(batch, batches - 1), 4 * batches));
    }
    return transposed(byTarget, problem.items);
}

} // namespace recscope
