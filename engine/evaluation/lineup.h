#pragma once

#include "engine/evaluation/goal.h"

namespace recscope {

/// A run as it is shown: with its name, and the style that gives its colour and marker.
struct NamedRun {
    Run run;
    Text name;
    int style = 0;
    /// Its settings were chosen while looking at the test rows.
    bool tunedOnTest = false;
    /// A search found them under another split, whose validation set may overlap this test set.
    bool searchedUnderOtherSplit = false;
};

/// The runs to compare, and the one that the others are held against.
struct Lineup {
    std::vector<NamedRun> runs;
    std::size_t baseline = 0;
    /// What a run must meet to be chosen.
    std::vector<Requirement> requirements;
};

} // namespace recscope
