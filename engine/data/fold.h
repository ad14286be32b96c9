#pragma once

#include "engine/data/protocol.h"
#include "engine/data/split.h"
#include "engine/data/step_cases.h"

#include <algorithm>

namespace recscope {

/// The training set: all that a model or a re-ranker is given. It has no path to the test set.
struct Training {
    std::shared_ptr<const Entities> users;
    /// Without the labels that only the test set gives.
    std::shared_ptr<const Entities> items;
    Interactions byUser;
    Interactions byItem;
    /// The items whose text a model may read, ascending: the catalogue, less new items that would leak the
    /// test set.
    std::vector<Index> knownItems;
    /// Replaces a missing rating where votes are weighted. 1 if there are no ratings.
    float meanRating = 1;
    float lowestRating = 1;
    float highestRating = 1;
    bool hasRatings = false;
    EventTraits events;
    std::shared_ptr<LazyTimelines> lazyTimelines;

    /// Every event in order, beside the merged matrix.
    [[nodiscard]] const Timelines& timelines(const Job& job = {}) const {
        return lazyTimelines->get(byUser, job);
    }

    [[nodiscard]] std::size_t popularity(Index item) const { return byItem.length(item); }
    [[nodiscard]] bool knows(Index item) const { return std::ranges::binary_search(knownItems, item); }
    /// How many of the pairs are on items with no training interaction.
    [[nodiscard]] std::size_t pairsOnNewItems(const Interactions& pairs) const;
};

/// Which items exist in an evaluation, which of them a list may hold, and how ties between them fall.
struct Catalogue {
    /// Those in the training or test set, the most popular first.
    std::vector<Index> items;
    /// Those that may be recommended, the most popular first.
    std::vector<Index> candidates;
    std::vector<bool> isCandidate;
    /// Equal scores go to the lower rank. `byTieRank` is the inverse.
    std::vector<Index> tieRank;
    std::vector<Index> byTieRank;
    /// No candidate has a training interaction, so popularity says nothing.
    bool cold = false;
    /// A user's training items stay candidates for them.
    bool allowsRepeats = false;

    /// The items that a list for this history must leave out.
    [[nodiscard]] std::span<const Index> excludedBy(const SparseRow& history) const {
        return allowsRepeats ? std::span<const Index>() : history.indices;
    }
};

/// A new user's reply to a question about an item.
enum class Reply : std::uint8_t { Like, Dislike, Unknown };

/// One step of an interview: the item asked about, and the reply.
struct Answer {
    Index item = 0;
    Reply reply = Reply::Unknown;
};

/// A case's merged history, with what keeps it alive where the training set does not.
struct CaseHistory {
    SparseRow row;
    std::shared_ptr<const OwnedRow> storage;
};

/// One train/test split of the data, with its catalogue and its test cases. A case is what one list is made
/// for: a user with their training history, under the user's number, or one of the `steps`.
struct Fold {
    std::shared_ptr<const Training> training;
    Catalogue catalogue;
    /// By user.
    Interactions test;
    /// Those with a test case, ascending.
    std::vector<Index> testUsers;
    /// Null unless the next step is predicted.
    std::shared_ptr<const StepCases> steps;
    /// The numbers of the test users' steps.
    std::vector<Index> testSteps;
    /// Test pairs that are in training too. Unless repeats are allowed, they are removed from `test`.
    std::size_t repeatedPairs = 0;
    /// An early period of a replay, of whose training set the filters would leave nothing. It tests nobody.
    bool filteredAway = false;
    std::shared_ptr<const RowSides> sides;
    /// By user, the items that they have seen although a filter or a "no" dropped the pair. Has no rows
    /// unless the lists are served.
    Ragged<Index> seenButDropped;
    /// By user, what each new one answers in a simulated interview. Those items have left `test`. Has no rows
    /// without an interview.
    Ragged<Answer> answers;
    /// The earlier training set that the model was fitted on, if it is not retrained. Null otherwise.
    std::shared_ptr<const Training> fitted;

    /// A sample evaluates some of another fold's users, and shares its training set.
    enum class Sample { None, OfAllUsers, OfReturningUsers };
    Sample sample = Sample::None;

    /// The numbers of the cases that are evaluated, ascending.
    [[nodiscard]] std::span<const Index> testCases() const { return steps ? testSteps : testUsers; }
    [[nodiscard]] bool isStep(Index number) const { return steps && number >= steps->first(); }
    [[nodiscard]] Index userOf(Index number) const { return isStep(number) ? steps->userOf(number) : number; }
    [[nodiscard]] bool hasHistory(Index number) const {
        return isStep(number) || training->byUser.length(number) > 0;
    }
    [[nodiscard]] CaseHistory historyOf(Index number) const;
    /// What each case should predict, by its number.
    [[nodiscard]] const Interactions& targets() const { return steps ? steps->targets() : test; }
    /// Sets `testUsers` and `testSteps` to those of the users whom `test` has.
    void listTestCases();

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

/// `prepared` has the filters that come before the split. Throws Error if there is nothing to learn from or
/// nothing to recommend. The test side may be empty.
Fold makeFold(const std::shared_ptr<const Dataset>& whole,
              const std::shared_ptr<const PreparedData>& prepared, const Protocol& protocol, FoldUse use,
              std::size_t index, const Job& job);

/// The fold, with the model and fallback of an earlier one. Users' histories stay current.
Fold withoutRetraining(const Fold& fold, const Fold& earlier, const Protocol& protocol);

/// The fold with an added training user for each row. They follow the real users, and are not evaluated.
Fold withAddedUsers(const Fold& fold, const Interactions& rows, const Protocol& protocol);

} // namespace recscope
