#pragma once

#include "engine/evaluation/pipeline.h"

namespace recscope {

/// What the first fold's test rows ask a model to predict, for data with events. Else empty.
Text whatIsPredicted(const Pipeline& pipeline, const Job& job);

/// How pairs that stand on both sides of the split bear on the figures. Empty if they hardly do.
Text repeatsCaution(const Pipeline& pipeline, const Job& job);

} // namespace recscope
