#pragma once

#include "engine/study/report.h"

#include <QFont>

class QPainter;

namespace recscope::ui {

/// Pages are set in pixels of this resolution, whatever they are painted on.
inline constexpr int pageDpi = 96;
inline constexpr double pixelsPerMm = pageDpi / 25.4;
inline constexpr double stripWidth = reportWidthMm * pixelsPerMm;

/// A slice across the page that is never broken: a line, a table's row, a row of charts.
struct Strip {
    double height = 0;
    /// Left out at the top of a page.
    double gapAbove = 0;
    /// With the origin at its top left corner.
    std::function<void(QPainter&)> paint;
    bool keepsWithNext = false;
    /// Comes before it at the top of a page.
    std::shared_ptr<const Strip> header;
};

using Strips = std::vector<Strip>;

/// The text's lines at this width. Its own line breaks are kept.
QStringList wrappedLines(const QString& text, const QFont& font, double width);
void drawTextLine(QPainter& painter, const QRectF& area, const QString& line,
                  Qt::Alignment alignment = Qt::AlignLeft);

Strips stripsOf(const Heading& heading);
Strips stripsOf(const Paragraph& paragraph);
Strips stripsOf(const ChartRow& row);
/// A table that is too wide goes on below, with its first column again.
Strips stripsOf(const TableBlock& tabulation);

} // namespace recscope::ui
