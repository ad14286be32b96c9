#pragma once

#include "engine/results/chart.h"

#include <string>

namespace recscope::ui {

/// A row for each point, with its numbers in full.
std::string chartCsv(const Chart& data);

} // namespace recscope::ui
