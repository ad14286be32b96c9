#pragma once

#include "engine/data/protocol.h"
#include "engine/data/split.h"

#include <algorithm>

namespace recscope {

/// All that a model or a re-ranker is given. There is no way from here to a test row.
struct Training {
    std::shared_ptr<const Entities> users;
    /// Without the labels that only the test set gives.
    std::shared_ptr<const Entities> items;
    Interactions byUser;
    Interactions byItem;
    /// Those whose words a model may read, ascending: the catalogue, less new items where they reveal too
    /// much.
    std::vector<Index> knownItems;
    /// Stands in for a missing rating where votes are weighted. 1 if no row has a rating.
    float meanRating = 1;
    float lowestRating = 1;
    float highestRating = 1;
    bool hasRatings = false;

    [[nodiscard]] std::size_t popularity(Index item) const { return byItem.length(item); }
    [[nodiscard]] bool knows(Index item) const { return std::ranges::binary_search(knownItems, item); }
    /// How many of the pairs are on items with no training row.
    [[nodiscard]] std::size_t pairsOnNewItems(const Interactions& pairs) const;
};

/// Which items exist in an evaluation, which of them a list may hold, and how ties between them fall.
struct Catalogue {
    /// Those with a row in training or test, the most popular first.
    std::vector<Index> items;
    /// Those that may be recommended, the most popular first.
    std::vector<Index> candidates;
    std::vector<bool> isCandidate;
    /// Equal scores go to the lower rank. `byTieRank` is the inverse.
    std::vector<Index> tieRank;
    std::vector<Index> byTieRank;
    /// No candidate has a training row, so popularity says nothing.
    bool cold = false;
    /// What a user has in training stays a candidate for them.
    bool allowsRepeats = false;

    /// The items that a list for this history must leave out.
    [[nodiscard]] std::span<const Index> barredBy(const RatedRow& history) const {
        return allowsRepeats ? std::span<const Index>() : history.indices;
    }
};

enum class Reply : std::uint8_t { Like, Dislike, Unknown };

struct Answer {
    Index item = 0;
    Reply reply = Reply::Unknown;
};

struct Fold {
    std::shared_ptr<const Training> training;
    Catalogue catalogue;
    Interactions test;
    /// The users with a test row, ascending.
    std::vector<Index> judged;
    /// Those that are in training too. Unless repeats are allowed, they have left `test`.
    std::size_t repeatedPairs = 0;
    /// An early period of a replay, of whose training set the filters would leave nothing. It tests nobody.
    bool filteredAway = false;
    /// As the cut marks them.
    std::vector<bool> laterRows;
    /// By user, the items that they have seen although a filter or a "no" dropped the pair. Has no rows
    /// unless the lists are served.
    Ragged<Index> seenButDropped;
    /// By user, what each new one answers in a simulated interview. Those items have left `test`. Has no rows
    /// without an interview.
    Ragged<Answer> answers;
    /// The earlier rows that the model was fitted on, if it is stale. Null otherwise.
    std::shared_ptr<const Training> fitted;

    /// A sample judges some of another fold's users, and shares its training rows.
    enum class Sample { None, OfAllUsers, OfReturningUsers };
    Sample sample = Sample::None;

    [[nodiscard]] std::size_t bytes() const;
};

/// What a fold is made for.
enum class FoldUse {
    Evaluation,
    /// An evaluation under a split that is not the analyst's, so lists from a file were not made for it.
    SideCheck,
    /// Lists for people, which also leave out the seen items that the filters dropped.
    Serving,
    /// The same, with the items that never had an interaction in the catalogue too.
    ServingNewItems,
};

/// `prepared` has the filters before the cut. Throws Error if there is nothing to learn from or nothing to
/// recommend. The test side may be empty.
Fold makeFold(const Dataset& dataset, const Prepared& prepared, const Protocol& protocol, FoldUse use,
              std::size_t index, const Job& job);

/// The fold under a model and a fallback that are those of an earlier one. Its histories stay current.
Fold withStaleFit(const Fold& fold, const Fold& earlier, const Protocol& protocol);

/// The fold with one more training user for each of the rows. They come after the real users, and are not
/// judged.
Fold withAddedUsers(const Fold& fold, const Interactions& rows, const Protocol& protocol);

} // namespace recscope
