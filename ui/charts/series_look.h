#pragma once

#include "ui/charts/chart_layout.h"
#include "ui/common/theme.h"

#include <QPen>

namespace recscope::ui {

// What tells one series from another: colours, or in black and white dashes, markers and hatching.

QPen penOf(const ChartLayout& layout, std::size_t series, const Colours& colours);

/// Sets the pen and the brush for `drawMarker`.
void useMarkerInk(QPainter& painter, const ChartLayout& layout, int style, const QColor& colour);

void fillBar(QPainter& painter, const ChartLayout& layout, std::size_t series, const QRectF& bar,
             const Colours& colours);

} // namespace recscope::ui
