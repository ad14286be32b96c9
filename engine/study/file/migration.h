#pragma once

#include "engine/analysis/experiment.h"

namespace recscope {

/// A study leaves out what is at its default, so one of format 1 or 2 must be given the defaults that it was
/// saved under.
void keepDefaultsOfFormatTwo(Experiment& experiment, bool namesItsMetrics);

} // namespace recscope
