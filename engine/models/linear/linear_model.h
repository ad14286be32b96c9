#pragma once

#include "engine/compute/bit_rows.h"
#include "engine/models/compact_matrix.h"
#include "engine/models/linear/solver.h"

namespace recscope {

/// A matrix of item-to-item weights. An item's score is the weighted sum of the weights that lead to it from
/// the history.
class LinearModel : public Model, public Settling, public Remarking {
public:
    /// Gives a query's items with their weights, of which those of 0 do not count. It may hold scratch space.
    using Sources = std::function<void(const Query&, std::vector<Scored>&)>;

    void settle(Settings& settings) const final;
    [[nodiscard]] Text remark() const final;
    [[nodiscard]] std::size_t blockSize() const final { return neighbours_ == 0 ? 256 : 32; }
    [[nodiscard]] std::size_t bytes() const final {
        return dense_.bytes() + sparse_.bytes() + 2 * bytesOf(items_.places);
    }

protected:
    /// It reads `regularization`, `dropout`, `neighbours` and, where the method has it, `joint`. `auto` is
    /// dense for up to `maxDense` items, which come with the most frequent first.
    void solve(const FitInput& input, IndexMap items, LinearProblem problem, Index maxDense);
    [[nodiscard]] std::unique_ptr<Scorer> scorerWith(Sources sources, Timing timing) const;

private:
    class LinearScorer;

    IndexMap items_;
    /// 0 for the dense solution.
    std::size_t neighbours_ = 0;
    Index joint_ = 0;
    bool isAutomatic_ = false;
    Matrix dense_;
    Ragged<Scored> sparse_;
};

/// The items by popularity. One without a training interaction has the place after the last.
inline IndexMap indexMapOf(const BitRows& histories) {
    return {{histories.columns().begin(), histories.columns().end()},
            {histories.places().begin(), histories.places().end()}};
}

Parameter dropoutParameter(double defaultValue);
Parameter neighboursParameter();
Parameter jointParameter();

} // namespace recscope
