#pragma once

#include "engine/evaluation/evaluation.h"

namespace recscope {

// How results lie in a ResultStore. Only the build that wrote them reads them, so there is no version.

std::string storedForm(const Evaluation& evaluation);
std::string storedForm(const RunCost& cost);
std::string storedForm(const Lists& lists);
std::string storedForm(const Ragged<float>& predictions);

/// The warning in its counts comes back in English.
Evaluation storedEvaluation(std::string_view bytes);
RunCost storedCost(std::string_view bytes);
Lists storedLists(std::string_view bytes);
Ragged<float> storedPredictions(std::string_view bytes);

} // namespace recscope
