#include "engine/ranking/blend_weights.h"

#include "engine/compute/parallel.h"
#include "engine/models/blend.h"

#include <Eigen/Dense>

namespace recscope {
namespace {

/// A loss at one point, with its first two derivatives.
struct Expansion {
    double value = 0;
    Eigen::VectorXd gradient;
    Eigen::MatrixXd hessian;

    [[nodiscard]] Eigen::VectorXd newtonStep() const { return -hessian.ldlt().solve(gradient); }
};

/// The sum over the cases of −ln(softmax) at their targets, where a case's targets share a weight of 1, plus
/// ½ · ‖weights‖².
class SoftmaxLoss {
public:
    SoftmaxLoss(const CandidateTable& table, const Interactions& targets, std::size_t members)
        : table_(table), members_(static_cast<Eigen::Index>(members)) {
        for (std::size_t row = 0; row < table.numbers().size(); ++row) {
            const SparseRow wanted = targets[table.numbers()[row]];
            Eigen::VectorXd sum = Eigen::VectorXd::Zero(members_);
            double hits = 0;
            for (std::size_t place = 0; place < table[row].items.size(); ++place) {
                if (wanted.placeOf(table[row].items[place])) {
                    for (Eigen::Index member = 0; member < members_; ++member) {
                        sum[member] += static_cast<double>(
                            feature_(table[row].ranks[place * members + static_cast<std::size_t>(member)]));
                    }
                    ++hits;
                }
            }
            if (hits > 0) {
                cases_.push_back({row, sum / hits});
            }
        }
    }

    [[nodiscard]] bool empty() const { return cases_.empty(); }

    [[nodiscard]] Expansion at(const Eigen::VectorXd& weights, const Job& job) const {
        constexpr std::size_t blockSize = 128;
        std::vector<Expansion> blocks(
            (cases_.size() + blockSize - 1) / blockSize,
            {0, Eigen::VectorXd::Zero(members_), Eigen::MatrixXd::Zero(members_, members_)});
        inParallel(
            cases_.size(), job,
            [&](WorkQueue& queue) {
                queue.forEach([&](Index place) { add(cases_[place], weights, blocks[place / blockSize]); });
            },
            blockSize);
        Expansion whole{weights.squaredNorm() / 2, weights, Eigen::MatrixXd::Identity(members_, members_)};
        for (const Expansion& block : blocks) {
            whole.value += block.value;
            whole.gradient += block.gradient;
            whole.hessian += block.hessian;
        }
        return whole;
    }

private:
    struct Case {
        std::size_t row = 0;
        /// The mean features of its targets.
        Eigen::VectorXd wanted;
    };

    void add(const Case& each, const Eigen::VectorXd& weights, Expansion& sum) const {
        const Candidates candidates = table_[each.row];
        Eigen::MatrixXd features(members_, std::ssize(candidates.items));
        std::ranges::transform(candidates.ranks, features.data(), std::cref(feature_));
        const Eigen::VectorXd scores = features.transpose() * weights;
        Eigen::VectorXd shares = (scores.array() - scores.maxCoeff()).exp();
        const double total = shares.sum();
        shares /= total;
        const Eigen::VectorXd expected = features * shares;
        sum.value += scores.maxCoeff() + std::log(total) - each.wanted.dot(weights);
        sum.gradient += expected - each.wanted;
        sum.hessian +=
            (features * shares.asDiagonal()).eval() * features.transpose() - expected * expected.transpose();
    }

    const CandidateTable& table_;
    Eigen::Index members_;
    RankFeatures feature_{usualCandidates};
    std::vector<Case> cases_;
};

} // namespace

std::vector<double> learnWeights(const CandidateTable& table, const Interactions& targets,
                                 std::size_t members, const Job& job) {
    constexpr std::size_t maxSteps = 50;
    constexpr double tolerance = 1e-4;
    const SoftmaxLoss loss(table, targets, members);
    if (loss.empty()) {
        return {};
    }
    // Newton's method. The loss is convex, and halving a step that overshoots makes it converge.
    Eigen::VectorXd weights =
        Eigen::VectorXd::Constant(static_cast<Eigen::Index>(members), 1 / static_cast<double>(members));
    Expansion here = loss.at(weights, job);
    Eigen::VectorXd step = here.newtonStep();
    for (std::size_t count = 0; count < maxSteps && step.lpNorm<Eigen::Infinity>() > tolerance; ++count) {
        if (Expansion there = loss.at(weights + step, job); there.value <= here.value) {
            weights += step;
            here = std::move(there);
            step = here.newtonStep();
        } else {
            step /= 2;
        }
    }
    return {weights.begin(), weights.end()};
}

} // namespace recscope
