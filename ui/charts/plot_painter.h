#pragma once

#include "ui/charts/chart_layout.h"
#include "ui/common/theme.h"

#include <QPen>

namespace recscope::ui {

QPen penOf(const SeriesData& series, const Colours& colours);

/// Draws the axes' labels and the lines, with Qt Charts.
void paintPlot(QPainter& painter, const ChartLayout& layout, const Colours& colours);

} // namespace recscope::ui
