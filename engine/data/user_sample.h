#pragma once

#include "engine/data/fold.h"

namespace recscope {

/// The sample size of an estimate, and the number of test users from which sampling saves enough time.
inline constexpr std::size_t sampledUsers = 2000;
inline constexpr std::size_t minUsersToSample = 10 * sampledUsers;

/// Whether to report on returning users: over a tenth of the test users are new, which would hide the
/// differences between runs.
bool newUsersDominate(std::size_t newUsers, std::size_t testUsers, const Protocol& protocol);

/// The same fold, evaluated on a fixed sample of the users whom the results are reported for.
Fold withSampledUsers(const Fold& fold, const Protocol& protocol);

} // namespace recscope
