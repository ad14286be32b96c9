#pragma once

#include "engine/analysis/experiment.h"

namespace recscope {

/// A study leaves out what is at its default, so one of format 1 or 2 must be given the defaults that it was
/// saved under.
void keepDefaultsOfFormatTwo(Experiment& experiment, bool namesItsMetrics);

/// In formats 1 to 3, EASE was always exact.
void keepDefaultsOfFormatThree(Experiment& experiment);

} // namespace recscope
