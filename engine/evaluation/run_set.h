#pragma once

#include "engine/evaluation/goal.h"

namespace recscope {

/// A run as it is shown: with its name, and the style that gives its colour and marker.
struct NamedRun {
    Run run;
    Text name;
    int style = 0;
    /// Its settings were tuned on the test set.
    bool tunedOnTest = false;
    /// A search found them under another split, whose validation set may overlap this test set.
    bool searchedUnderOtherSplit = false;
};

/// The runs to compare, and which of them is the baseline.
struct RunSet {
    std::vector<NamedRun> runs;
    std::size_t baseline = 0;
    /// What a run must meet to be chosen.
    std::vector<Constraint> constraints;
};

} // namespace recscope
