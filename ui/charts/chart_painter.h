#pragma once

#include "ui/charts/chart_layout.h"
#include "ui/common/theme.h"

namespace recscope::ui {

/// Draws a whole chart, without a background. The window and every export go through here.
void paintChart(QPainter& painter, const ChartLayout& layout, const Colours& colours);

} // namespace recscope::ui
