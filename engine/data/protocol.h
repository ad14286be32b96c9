#pragma once

#include "engine/data/prepare.h"
#include "engine/data/split.h"

namespace recscope {

/// What one list is evaluated against: all of a user's test set, or their next step.
enum class Predict { Auto, All, Next };

/// The evaluation protocol: the filters, split and relevance rule that all compared runs share.
struct Protocol {
    Filters filters;
    SplitSpec split = parseSplit("holdout");
    /// The relevance threshold: only test interactions with at least this rating count.
    std::optional<double> relevant;
    /// Only items with this many training interactions are candidates.
    std::size_t minSupport = 0;
    /// The item attribute that holds the categories; empty for the first.
    std::string categories;
    std::uint64_t seed = 1;
    /// Only test pairs with this event count. Empty for all.
    std::string target;
    /// Whether a pair may be in training and in the test set, and so seen items on a list.
    bool repeats = false;
    Predict predict = Predict::Auto;
    Ties ties = Ties::ByHash;
    /// Each as `view=1`.
    std::vector<std::string> eventWeights;

    /// `Auto` does where the users are sessions or baskets and the split is by time or by file, since all
    /// test users are then new.
    [[nodiscard]] bool predictsNext(const Dataset& dataset) const;
    /// For each kind of event. Throws Error for one that the data lacks.
    [[nodiscard]] std::vector<float> weightsOfEvents(const Dataset& dataset) const;

    /// Those that apply before the split.
    [[nodiscard]] Filters filtersBeforeSplit() const;

    bool operator==(const Protocol&) const = default;
};

/// All but the filters and the split, which describe themselves.
const Fields<Protocol>& protocolFields();

/// Why something cannot work on this data, with the way out. Empty if it can.
Text unmetRequirement(const Dataset& dataset, const Protocol& protocol, const Text& subject,
                      DataRequirement need);

// How the protocol shapes a fold.

struct Catalogue;
struct Fold;
struct Training;

/// Throws Error if the data cannot serve it.
void checkProtocol(const Dataset& dataset, const PreparedData& prepared, const Protocol& protocol);
/// Of these items, with the popularity that they have in `training`.
Catalogue makeCatalogue(std::vector<Index> existing, const Training& training, const Protocol& protocol);
void chooseTestPairs(Fold& fold, const Dataset& dataset, Interactions heldOut, const Protocol& protocol);

} // namespace recscope
