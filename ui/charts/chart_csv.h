#pragma once

#include "ui/charts/chart_data.h"

#include <string>

namespace recscope::ui {

/// A row for each point, with its numbers in full.
std::string chartCsv(const ChartData& data);

} // namespace recscope::ui
