#pragma once

#include "engine/models/model.h"

namespace recscope {

// A blend's settings. `ranking/` combines its members' lists, and `evaluation/` fits them and learns the
// weights.

inline constexpr std::size_t maxMembers = 16;
/// How many of each member's top items are candidates, unless the list is longer.
inline constexpr std::size_t usualCandidates = 30;

/// `w1` for the first member, at place 0.
std::string weightKey(std::size_t member);
/// Empty where it is left to be learnt.
std::optional<double> weightSetFor(const Settings& blend, std::size_t member);

/// Why a model cannot be a member. Empty if it can.
Text whyNoMember(const Description& model);
/// The same blend of other members. Those that stay keep any weights that were set for them. Throws
/// UsageError.
Settings withMembers(const Settings& blend, std::vector<Settings> members);
/// With every weight left to be learnt.
Settings withLearntWeights(const Settings& blend);
/// Those that suit the data, the strongest kinds first.
std::vector<Settings> defaultMembers(const Dataset& dataset, const Protocol& protocol);

} // namespace recscope
