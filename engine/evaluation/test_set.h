#pragma once

#include "engine/evaluation/pipeline.h"

namespace recscope {

/// What the first fold's test set asks a model to predict. Empty for data without events.
Text whatIsPredicted(const Pipeline& pipeline, const Job& job);

/// How pairs that are in both training and test affect the results. Empty if they hardly do.
Text repeatsWarning(const Pipeline& pipeline, const Job& job);

} // namespace recscope
