#pragma once

#include "ui/charts/chart_layout.h"
#include "ui/common/theme.h"

namespace recscope::ui {

/// Draws the axes' labels and the lines, with Qt Charts.
void paintPlot(QPainter& painter, const ChartLayout& layout, const Colours& colours);

void paintCells(QPainter& painter, const ChartLayout& layout, const Series& series, const Colours& colours);

/// The strip that says which colour stands for which value, without its title.
void paintShadeKey(QPainter& painter, const ChartLayout& layout, const Colours& colours);

/// The intervals of lines and levels, which lie under everything else.
void paintBands(QPainter& painter, const ChartLayout& layout, const Colours& colours);

/// The intervals of dots and bars, and of a line that has only one.
void paintWhiskers(QPainter& painter, const ChartLayout& layout, std::size_t series, const Colours& colours);

} // namespace recscope::ui
