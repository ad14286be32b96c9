#pragma once

#include "engine/ranking/blend_candidates.h"

namespace recscope {

/// The weights that best pick each case's targets from its candidates, by a softmax over them with a small
/// ridge. Empty if no case has a target among its candidates.
std::vector<double> learnWeights(const CandidateTable& table, const Interactions& targets,
                                 std::size_t members, const Job& job);

} // namespace recscope
