#pragma once

#include "ui/charts/chart_layout.h"
#include "ui/common/theme.h"

namespace recscope::ui {

/// Draws the axes' labels and the lines, with Qt Charts.
void paintPlot(QPainter& painter, const ChartLayout& layout, const Colours& colours);

} // namespace recscope::ui
