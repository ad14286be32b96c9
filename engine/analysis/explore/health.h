#pragma once

#include "engine/evaluation/pipeline.h"

namespace recscope {

/// A problem in the data that affects the results, and its remedy.
struct HealthFinding {
    enum class Action { None, ChangeProtocol, ChangeImport, KeepGuests, AddItemFile, Shrink };

    std::string key;
    /// Of the interactions, users or items that it is about.
    std::size_t count = 0;
    Text finding;
    Action action = Action::None;
    /// A few words, for a button.
    Text remedy;
    /// The same for the command line.
    std::string option;
    Text cost;
    /// For `ChangeProtocol`.
    Protocol protocol;
};

/// What `Action::Shrink` sets ItemCF's `shrink` to.
inline constexpr double advisedShrink = 10;

/// Only what was found, so it is empty for healthy data.
std::vector<HealthFinding> healthOf(const Pipeline& pipeline, const Job& job);

/// As in `Removes 5 rows (1%), 2 users and 0 items.`
Text removalText(const Extent& before, const Extent& after);

} // namespace recscope
