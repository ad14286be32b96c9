#pragma once

#include "engine/models/latent/factorisation.h"
#include "engine/models/latent/sgd_kernels.h"

namespace recscope {

/// A seeded partition of the items, drawn anew for each epoch.
struct ItemGroups {
    std::vector<Index> groupOf;
    Ragged<Index> members;
};

/// What a rule needs to sample one user's training examples.
struct SamplingContext {
    Index user;
    SparseRow history;
    const CompactMatrix& observed;
    const ItemGroups& groups;
    RandomStream& random;
    /// 1 for the history's items, and otherwise 0. A rule may set more, but must clear them again.
    std::vector<std::uint8_t>& taken;
};

/// How one model is trained by stochastic gradient descent.
struct SgdRule {
    Key key;
    Index width = 0;
    double rate = 0;
    /// The rate is multiplied by this after each epoch.
    double decay = 1;
    double regularization = 0;
    /// The last two columns are (bias, unit) for a user, and (1, bias) for an item.
    bool biased = false;
    /// Training goes as if targets were divided by this. Users' vectors are kept multiplied by it, so that
    /// products are on the targets' own scale.
    float unit = 1;
    /// Otherwise users are visited in turn, each with their own examples shuffled.
    bool shufflesAll = true;
    /// About how many examples an interaction makes.
    double examplesPerRow = 1;
    std::function<void(std::span<float> vector, Side side, RandomStream& random)> start;
    /// Appends one user's examples for one epoch.
    std::function<void(const SamplingContext& draw, std::vector<Example>& examples)> draw;
};

/// Users and items each fall into groups. In each round, every user group works on another item group, so no
/// two threads touch one vector, and the result is the same for any number of them.
std::shared_ptr<const Factorisation>
trainBySgd(const FitInput& input, const std::shared_ptr<const CompactMatrix>& observed, const SgdRule& rule);

/// Folds users in: fits their vectors with the item factors frozen.
class FoldIn {
public:
    FoldIn(const Factorisation& state, SgdRule rule, std::size_t epochs, std::uint64_t seed)
        : state_(state), rule_(std::move(rule)), epochs_(epochs), seed_(seed) {}

    /// One padded row: the trained vector, moved by what the query's edits change. Empty for an empty
    /// history.
    [[nodiscard]] std::optional<Matrix> vectorOf(const Query& query, const Job& job) const;

private:
    [[nodiscard]] Matrix train(const SparseRow& history, const Job& job) const;

    const Factorisation& state_;
    SgdRule rule_;
    std::size_t epochs_;
    std::uint64_t seed_;
};

} // namespace recscope
