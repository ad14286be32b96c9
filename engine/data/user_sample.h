#pragma once

#include "engine/data/fold.h"

namespace recscope {

/// How many users an estimate rests on, and from how many judged users on it saves enough time.
inline constexpr std::size_t sampledUsers = 2000;
inline constexpr std::size_t fewestUsersToSample = 10 * sampledUsers;

/// Whether figures lead with the returning users: over a tenth of the judged ones are new, and would drown
/// every difference between runs.
bool newUsersDrown(std::size_t newUsers, std::size_t judgedUsers, const Protocol& protocol);

/// The same fold, judged on a fixed sample of the users whom the leading figures are for.
Fold withSampledUsers(const Fold& fold, const Protocol& protocol);

} // namespace recscope
