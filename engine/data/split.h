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
    Cut (*cut)(const SplitInput&) = nullptr;
};

using SplitSpec = Spec<SplitMethod>;

/// The splits that users choose from.
std::span<const SplitMethod> splitMethods();
SplitSpec parseSplit(std::string_view text);

/// A fold for each period after the first, which learns from all earlier rows.
SplitSpec replaySplit(std::size_t periods);

/// All rows are for training.
SplitSpec noSplit();

/// The test file's rows if there are any; else by time for people's own timed data, and at random otherwise.
SplitSpec defaultSplit(const Dataset& dataset);

std::size_t foldCount(const SplitSpec& split);

} // namespace recscope
