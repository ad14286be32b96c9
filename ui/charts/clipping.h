#pragma once

#include <QLineF>
#include <QPolygonF>

#include <optional>
#include <vector>

namespace recscope::ui {

// Qt's SVG generator ignores a painter's clip, so shapes are cut before they are drawn.

/// The part inside `area`, if any.
std::optional<QLineF> clippedStroke(const QLineF& stroke, const QRectF& area);

/// A piece for each time that the line passes through `area`.
std::vector<QPolygonF> clippedLine(const QPolygonF& line, const QRectF& area);

} // namespace recscope::ui
