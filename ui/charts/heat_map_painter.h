#pragma once

#include "ui/charts/chart_layout.h"
#include "ui/common/theme.h"

namespace recscope::ui {

void paintCells(QPainter& painter, const ChartLayout& layout, const Series& series, const Colours& colours);

/// The strip that says which colour stands for which value, without its title.
void paintShadeKey(QPainter& painter, const ChartLayout& layout, const Colours& colours);

} // namespace recscope::ui
