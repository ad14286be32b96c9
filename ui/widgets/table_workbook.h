#pragma once

#include "ui/widgets/table_model.h"

namespace recscope::ui {

/// The bytes of an xlsx file with one sheet. Throws Error past Excel's limits, or if it cannot be made.
std::string workbookOf(std::span<const Column> columns, std::span<const std::size_t> rows);

} // namespace recscope::ui
