#pragma once

#include "engine/analysis/analysis.h"

namespace recscope {

/// The runs' metrics, and their differences from the baseline in the first, as a table and as a chart.
Result resultOf(const Comparison& comparison);

/// One sentence on the comparison's first metric.
Text conclusionOf(const Comparison& comparison);
/// What a reader must know before believing it.
Texts cautionsOf(const Comparison& comparison);

/// As in `coverage at least 30%`. There must be one.
Text boundsText(std::span<const Constraint> constraints);
/// Empty if every band is a confidence interval.
Text foldRangeNote(const Metrics& metrics, std::size_t folds);

} // namespace recscope
