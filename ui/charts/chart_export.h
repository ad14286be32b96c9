#pragma once

#include "engine/results/chart.h"
#include "engine/results/figure_style.h"

#include <QByteArray>
#include <QImage>
#include <QString>

namespace recscope::ui {

enum class ChartFormat { Png, Svg, Pdf, Csv };

QString suffixOf(ChartFormat format);

/// The whole chart, light on white, whatever the window shows. SVG and PDF are vectors, and CSV has no style.
/// Throws Error for a PNG that is too large.
QByteArray exportChart(const Chart& data, ChartFormat format, const FigureStyle& style = {});
/// Throws Error if it is too large.
QImage chartImage(const Chart& data, const FigureStyle& style = {});
QSize figurePixels(const FigureStyle& style);

/// Draws the figure as vectors, in its own proportions, as large as fits in the middle of `area`.
void paintFigure(QPainter& painter, const QRectF& area, const Chart& data, const FigureStyle& style);

/// Why the figure would not come out as the style says, and the way out. Empty if it would.
QString figureProblem(const Chart& data, ChartFormat format, const FigureStyle& style);

} // namespace recscope::ui
