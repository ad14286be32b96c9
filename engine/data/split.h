#pragma once

#include "engine/data/prepare.h"
#include "engine/settings/settings.h"

namespace recscope {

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

struct Cut {
    Interactions training;
    /// With the pairs that are in training too, where the split has such.
    Interactions test;
    /// Marks the raw rows after the cut. Empty for a split that keeps each pair's rows together.
    std::vector<bool> laterRows;
    /// Those of them that the test pairs were made of.
    std::vector<bool> judgedRows;
    /// Whether something that is in neither set, such as a tag or a rating that a filter dropped, falls on
    /// the test side. Null where only the test pairs do.
    std::function<bool(Index user, Index item, Time time)> holdsOut;
};

/// Whom or what a split hides from training on purpose.
enum class ColdSide { Neither, Users, Items };

struct SplitMethod {
    Description about;
    /// The parameter that gives the number of folds. Without one there is a single fold.
    std::string foldsKey;
    ColdSide cold = ColdSide::Neither;
    /// Whether the seed changes the cut.
    bool seeded = true;
    /// The filters that count interactions apply after the cut, to the training set alone. Otherwise they
    /// would choose users and items by what they do later.
    bool filtersAfterCut = false;
    Cut (*cut)(const SplitInput&) = nullptr;
};

using SplitSpec = Spec<SplitMethod>;

/// The splits that users choose from.
std::span<const SplitMethod> splitMethods();
SplitSpec parseSplit(std::string_view text);

/// A fold for each period after the first, which learns from all earlier rows.
SplitSpec replaySplit(std::size_t periods);

/// A random share of the single interactions, so that a pair can be on both sides, as it can in a replay.
SplitSpec shuffledSplit();

/// All rows are for training.
SplitSpec noSplit();

/// The test file's rows if there are any; else by time for people's own timed data, and at random otherwise.
SplitSpec defaultSplit(const Dataset& dataset);

std::size_t foldCount(const SplitSpec& split);

} // namespace recscope
