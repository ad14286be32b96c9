#pragma once

#include "engine/data/prepare.h"
#include "engine/data/split.h"

namespace recscope {

/// What holds for every run, so that runs can be compared.
struct Protocol {
    Filters filters;
    SplitSpec split = parseSplit("holdout");
    /// Only test rows rated this or more count.
    std::optional<double> relevant;
    /// Only items with this many training rows are candidates.
    std::size_t minSupport = 0;
    /// The item attribute that taste is measured in; empty for the first.
    std::string categories;
    std::uint64_t seed = 1;
    /// Only test pairs with this event count. Empty for all.
    std::string target;
    /// Whether a pair may be in training and in the test set, and so seen items on a list.
    bool repeats = false;

    /// Those that apply before the split.
    [[nodiscard]] Filters filtersBeforeCut() const;

    bool operator==(const Protocol&) const = default;
};

/// All but the filters and the split, which describe themselves.
const Fields<Protocol>& protocolFields();

// How the protocol shapes a fold.

struct Catalogue;
struct Fold;
struct Training;

/// Throws Error if the data cannot serve it.
void checkProtocol(const Dataset& dataset, const Prepared& prepared, const Protocol& protocol);
/// Of these items, with the popularity that they have in `training`.
Catalogue makeCatalogue(std::vector<Index> existing, const Training& training, const Protocol& protocol);
void chooseTestPairs(Fold& fold, const Dataset& dataset, Cut cut, const Protocol& protocol);

} // namespace recscope
