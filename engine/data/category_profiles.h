#pragma once

#include "engine/compute/job.h"
#include "engine/data/fold.h"
#include "engine/data/interactions.h"

namespace recscope {

/// One entry of a category distribution.
struct CategoryShare {
    Index category = 0;
    double share = 0;
};

/// Shares that add up to 1, by ascending category. Empty where no item has a category.
using CategoryDistribution = std::span<const CategoryShare>;

/// Builds a category distribution from items: an item with c categories gives 1/c to each.
class CategoryCounter {
public:
    explicit CategoryCounter(const LabelColumn& categories)
        : categories_(categories), sums_(categories.labels.size()) {}

    void add(Index item);
    /// The distribution of what was added, valid until the next call. Starts a new one.
    CategoryDistribution take();
    CategoryDistribution of(std::span<const Index> items);

private:
    const LabelColumn& categories_;
    std::vector<double> sums_;
    std::vector<Index> present_;
    double total_ = 0;
    std::vector<CategoryShare> distribution_;
};

double euclideanDistance(CategoryDistribution first, CategoryDistribution second);

/// Measures how diverse a user's taste is.
double distributionEntropy(CategoryDistribution distribution);

/// Each case's distribution over categories, by its number.
struct CategoryProfiles {
    Ragged<CategoryShare> distributions;

    [[nodiscard]] std::size_t bytes() const { return distributions.bytes(); }
};

CategoryProfiles categoryProfilesOf(Index count, const std::function<CaseHistory(Index)>& historyOf,
                                    const LabelColumn& categories, const Job& job);

} // namespace recscope
