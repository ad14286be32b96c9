#pragma once

#include "engine/compute/job.h"
#include "engine/data/interactions.h"

namespace recscope {

struct CategoryShare {
    Index category = 0;
    double share = 0;
};

/// Shares that add up to 1, by ascending category. Empty where no item has a category.
using Mix = std::span<const CategoryShare>;

/// Works out category mixes: an item with c categories gives 1/c to each.
class Mixer {
public:
    explicit Mixer(const LabelColumn& categories)
        : categories_(categories), sums_(categories.labels.size()) {}

    void add(Index item);
    /// The mix of what was added, valid until the next call. Starts a new mix.
    Mix take();
    Mix of(std::span<const Index> items);

private:
    const LabelColumn& categories_;
    std::vector<double> sums_;
    std::vector<Index> present_;
    double total_ = 0;
    std::vector<CategoryShare> mix_;
};

/// Euclidean.
double mixDistance(Mix first, Mix second);

/// The entropy of a mix: a user's diversity of taste.
double mixEntropy(Mix mix);

/// Every user's mix.
struct Tastes {
    Ragged<CategoryShare> mixes;

    [[nodiscard]] std::size_t bytes() const { return mixes.bytes(); }
};

Tastes tastesOf(const Interactions& byUser, const LabelColumn& categories, const Job& job);

} // namespace recscope
