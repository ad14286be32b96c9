#pragma once

#include "ui/charts/chart_data.h"

#include <QByteArray>
#include <QImage>

namespace recscope::ui {

enum class ChartFormat { Png, Svg, Pdf, Csv };

QString suffixOf(ChartFormat format);

/// The whole chart, light on white and at a fixed size, whatever the window shows. SVG and PDF are vectors.
QByteArray exportChart(const ChartData& data, ChartFormat format);
QImage chartImage(const ChartData& data);

} // namespace recscope::ui
