#pragma once

#include "engine/data/event_order.h"
#include "engine/data/prepare.h"
#include "engine/settings/settings.h"

namespace recscope {

/// What a split method is given to make one fold.
struct SplitInput {
    const Dataset& dataset;
    const Filters& filters;
    const Interactions& pairs;
    const Settings& settings;
    std::uint64_t seed;
    std::size_t fold;
    const Job& job;
    bool repeats = false;
    Ties ties = Ties::ByHash;
};

/// On which side of a split the raw rows fall, where their pairs do not say.
struct RowSides {
    /// Marks the rows after the split time. Empty for a split that keeps each pair's rows together.
    std::vector<bool> later;
    /// Those of them that the test pairs were made of.
    std::vector<bool> tested;
    /// Marks the returns that are on the side of their purchase. Empty where all are.
    std::vector<bool> returns;
    /// The test set is the test file's rows, and no others.
    bool testsFile = false;

    [[nodiscard]] bool isLater(Index row) const { return !later.empty() && later[row]; }
};

/// The training and test sets that a split method makes.
struct TrainTestSplit {
    Interactions training;
    /// With the pairs that are in training too, where the split has such.
    Interactions test;
    RowSides sides;
    /// Whether something that is in neither set, such as a tag or a rating that a filter dropped, falls on
    /// the test side. Null where only the test pairs do.
    std::function<bool(Index user, Index item, Time time)> holdsOut;
};

/// Whom or what a split hides from training on purpose.
enum class ColdSide { Neither, Users, Items };

/// A registry entry for a way to split the data, such as hold-out or leave-last-out.
struct SplitMethod {
    Description about;
    /// The parameter that gives the number of folds. Without one there is a single fold.
    std::string foldsKey;
    ColdSide cold = ColdSide::Neither;
    /// Whether the split is random.
    bool seeded = true;
    /// The filters that count interactions apply after the split, to the training set alone. Otherwise they
    /// would choose users and items by what they do later.
    bool filtersAfterSplit = false;
    TrainTestSplit (*split)(const SplitInput&) = nullptr;
};

/// A split method with its settings.
using SplitSpec = Spec<SplitMethod>;

/// The splits that users choose from.
std::span<const SplitMethod> splitMethods();
SplitSpec parseSplit(std::string_view text);

/// A fold for each period after the first, trained on all earlier interactions.
SplitSpec replaySplit(std::size_t periods, CalendarPeriod calendar = CalendarPeriod::None);
/// The users who came last, by their first time or else by their ids, are the test set.
SplitSpec latestUsersSplit();

/// A random share of the single interactions, so that a pair can be on both sides, as it can in a replay.
SplitSpec shuffledSplit();

/// Everything is for training.
SplitSpec noSplit();

/// The test file if there is one; else by time or order where the user's own data has them, and random
/// otherwise.
SplitSpec defaultSplit(const Dataset& dataset);

/// Whether it is one of `splitMethods`.
bool isOffered(const SplitSpec& split);

/// The test period of the split `temporal`. Empty for any other, and where no interaction has a time. Throws
/// Error for a period that leaves nothing to learn from, or nothing to test.
std::optional<TimeSpan> testPeriodOf(const Dataset& dataset, const Filters& filters, const Settings& split);
/// How many weeks or months the filtered data touches.
std::size_t periodsIn(const Dataset& dataset, const Filters& filters, CalendarPeriod calendar);

std::size_t foldCount(const SplitSpec& split);

} // namespace recscope
