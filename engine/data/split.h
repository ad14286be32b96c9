#pragma once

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
};

/// The training and test sets that a split method makes.
struct TrainTestSplit {
    Interactions training;
    /// With the pairs that are in training too, where the split has such.
    Interactions test;
    /// Marks the raw rows after the split time. Empty for a split that keeps each pair's rows together.
    std::vector<bool> laterRows;
    /// Those of them that the test pairs were made of.
    std::vector<bool> testRows;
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
SplitSpec replaySplit(std::size_t periods);

/// A random share of the single interactions, so that a pair can be on both sides, as it can in a replay.
SplitSpec shuffledSplit();

/// Everything is for training.
SplitSpec noSplit();

/// The test file if there is one; else temporal for the user's own timed data, and random otherwise.
SplitSpec defaultSplit(const Dataset& dataset);

std::size_t foldCount(const SplitSpec& split);

} // namespace recscope
