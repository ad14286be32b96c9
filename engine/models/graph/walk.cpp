#include "engine/models/graph/walk.h"

#include "engine/compute/kernels.h"
#include "engine/compute/linear_algebra.h"
#include "engine/compute/product_kernels.h"
#include "engine/models/cooccurrence.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

/// One step of the walk for many walkers at once: a row for each node, and a column for each walker.
class Stepper {
public:
    explicit Stepper(const CompactMatrix& observed)
        : toUsers_(arrivals(observed.byUser, observed.byItem)),
          toItems_(arrivals(observed.byItem, observed.byUser)) {}

    [[nodiscard]] Matrix toUsers(const Matrix& atItems, const Job& job) const {
        return step(toUsers_, atItems, job);
    }
    [[nodiscard]] Matrix toItems(const Matrix& atUsers, const Job& job) const {
        return step(toItems_, atUsers, job);
    }
    [[nodiscard]] Index items() const { return toItems_.rows(); }
    [[nodiscard]] std::size_t bytes() const { return toUsers_.bytes() + toItems_.bytes(); }

private:
    /// For each node, its neighbours with the chance that a walker there comes here.
    static Ragged<Scored> arrivals(const Interactions& side, const Interactions& other) {
        Ragged<Scored> edges;
        edges.reserve(side.size());
        for (Index node = 0; node < side.rows(); ++node) {
            for (const Index from : side[node].indices) {
                edges.append({from, 1 / static_cast<float>(other.length(from))});
            }
            edges.endRow();
        }
        return edges;
    }

    static Matrix step(const Ragged<Scored>& edges, const Matrix& from, const Job& job) {
        job.throwIfStopped();
        Matrix to(edges.rows(), from.columns());
        for (Index node = 0; node < edges.rows(); ++node) {
            combineRows(edges[node], from, to[node]);
        }
        return to;
    }

    Ragged<Scored> toUsers_;
    Ragged<Scored> toItems_;
};

Matrix columnsOf(std::span<const RandomWalk::Start> starts, Index items) {
    Matrix columns(items, starts.size());
    for (std::size_t walker = 0; walker < starts.size(); ++walker) {
        for (const auto [item, chance] : starts[walker]) {
            columns[item][walker] = chance;
        }
    }
    return columns;
}

void blendAll(Matrix& target, float keep, const Matrix& source, float gain) {
    for (Index row = 0; row < target.rows(); ++row) {
        blend(target[row], keep, source[row], gain);
    }
}

/// Row j is α(1 − α) (I − α²T)⁻¹ applied to node j of `side`, where T is two steps from that side. T is made
/// symmetric by the square roots of the degrees, inverted, and scaled back.
Matrix solveSide(const Interactions& side, const Interactions& other, double alpha, const Job& job) {
    const Index size = side.rows();
    std::vector<float> roots(size);
    std::ranges::transform(side.rowLengths(), roots.begin(),
                           [](std::size_t degree) { return std::sqrt(static_cast<float>(degree)); });
    std::vector<float> chances(other.rows());
    std::ranges::transform(other.rowLengths(), chances.begin(),
                           [](std::size_t degree) { return 1 / static_cast<float>(degree); });
    Matrix matrix = cooccurrences(side, other, chances, job.part(0, 4));
    for (Index node = 0; node < size; ++node) {
        job.throwIfStopped();
        const std::span<float> row = matrix[node];
        for (Index target = 0; target <= node; ++target) {
            row[target] *= -static_cast<float>(alpha * alpha) / (roots[node] * roots[target]);
        }
        row[node] += 1;
    }
    if (!invertSymmetric(matrix, job)) {
        throw Error(Text::tr("The random walk could not be solved. Lower the damping factor (alpha)."));
    }
    for (Index node = 0; node < size; ++node) {
        const float scale = static_cast<float>(alpha * (1 - alpha)) / roots[node];
        std::ranges::transform(matrix[node], roots, matrix[node].begin(),
                               [&](float value, float root) { return value * root * scale; });
    }
    return matrix;
}

class WalkByItems final : public RandomWalk {
public:
    WalkByItems(const CompactMatrix& observed, double alpha, const Job& job)
        : solved_(solveSide(observed.byItem, observed.byUser, alpha, job)) {}

    [[nodiscard]] Matrix visits(std::span<const Start> starts, const Job& /*job*/) const override {
        Matrix result(starts.size(), solved_.columns());
        combineRowsForEach(starts, solved_, result);
        return result;
    }
    [[nodiscard]] std::size_t blockSize() const override { return 256; }
    [[nodiscard]] std::size_t bytes() const override { return solved_.bytes(); }

private:
    Matrix solved_;
};

/// With T = AB: (I − α²AB)⁻¹ = I + α² A (I − α²BA)⁻¹ B.
class WalkByUsers final : public RandomWalk {
public:
    WalkByUsers(const CompactMatrix& observed, double alpha, const Job& job)
        : alpha_(static_cast<float>(alpha)),
          stepper_(observed),
          solved_(solveSide(observed.byUser, observed.byItem, alpha, job)) {}

    [[nodiscard]] Matrix visits(std::span<const Start> starts, const Job& job) const override {
        Matrix atItems = columnsOf(starts, stepper_.items());
        const Matrix reached = stepper_.toUsers(atItems, job).transposed();
        Matrix atUsers(reached.rows(), reached.columns());
        multiplyRows(reached, {0, reached.rows()}, solved_, atUsers);
        blendAll(atItems, alpha_ * (1 - alpha_), stepper_.toItems(atUsers.transposed(), job),
                 alpha_ * alpha_);
        return atItems.transposed();
    }
    [[nodiscard]] std::size_t bytes() const override { return stepper_.bytes() + solved_.bytes(); }

private:
    float alpha_;
    Stepper stepper_;
    Matrix solved_;
};

class IteratedWalk final : public RandomWalk {
public:
    IteratedWalk(const CompactMatrix& observed, double alpha, std::size_t steps)
        : alpha_(alpha), steps_(steps), stepper_(observed) {}

    [[nodiscard]] Matrix visits(std::span<const Start> starts, const Job& job) const override {
        Matrix atItems = columnsOf(starts, stepper_.items());
        Matrix sum(atItems.rows(), atItems.columns());
        // A walker is at an item after an odd number of steps since its last restart, or since the start.
        for (std::size_t step = 1; step <= steps_; step += 2) {
            const double chance =
                std::pow(alpha_, static_cast<double>(step)) * (step < steps_ ? 1 - alpha_ : 1);
            blendAll(sum, 1, atItems, static_cast<float>(chance));
            if (step + 2 <= steps_) {
                atItems = stepper_.toItems(stepper_.toUsers(atItems, job), job);
            }
        }
        return sum.transposed();
    }
    [[nodiscard]] std::size_t bytes() const override { return stepper_.bytes(); }

private:
    double alpha_;
    std::size_t steps_;
    Stepper stepper_;
};

} // namespace

std::unique_ptr<RandomWalk> solvedWalk(const CompactMatrix& observed, double alpha, const Job& job) {
    if (observed.items.size() <= observed.users.size()) {
        return std::make_unique<WalkByItems>(observed, alpha, job);
    }
    return std::make_unique<WalkByUsers>(observed, alpha, job);
}

std::unique_ptr<RandomWalk> iteratedWalk(const CompactMatrix& observed, double alpha, std::size_t steps) {
    const auto converged = 2 * static_cast<std::size_t>(std::log(1e-7) / std::log(alpha) / 2) + 4;
    return std::make_unique<IteratedWalk>(observed, alpha, steps == 0 ? converged : steps);
}

} // namespace recscope
