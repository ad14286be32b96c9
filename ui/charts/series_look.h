#pragma once

#include "ui/charts/chart_layout.h"
#include "ui/common/theme.h"

#include <QLineF>
#include <QPen>
#include <QPolygonF>

#include <optional>
#include <vector>

namespace recscope::ui {

// Qt's SVG generator ignores a painter's clip, so shapes are cut before they are drawn.

/// The part inside `area`, if any.
std::optional<QLineF> clippedStroke(const QLineF& stroke, const QRectF& area);

/// A piece for each time that the line passes through `area`.
std::vector<QPolygonF> clippedLine(const QPolygonF& line, const QRectF& area);

// What tells one series from another: colours, or in black and white dashes, markers and hatching.

QPen penOf(const ChartLayout& layout, std::size_t series, const Colours& colours);

/// Sets the pen and the brush for `drawMarker`.
void useMarkerInk(QPainter& painter, const ChartLayout& layout, int style, const QColor& colour);

void fillBar(QPainter& painter, const ChartLayout& layout, std::size_t series, const QRectF& bar,
             const Colours& colours);

} // namespace recscope::ui
