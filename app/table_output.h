#pragma once

#include "app/options.h"
#include "ui/widgets/table.h"

namespace recscope::app {

/// One of the window's tables, aligned for a terminal or as CSV.
std::string tableText(const ui::Table& table, Format format);

} // namespace recscope::app
