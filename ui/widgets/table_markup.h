#pragma once

#include "ui/widgets/table_model.h"

namespace recscope::ui {

/// A pipe table, as GitHub and Pandoc read it.
std::string markdownTable(std::span<const Column> columns, std::span<const std::size_t> rows);

/// A `tabular` with the rules of booktabs.
std::string latexTable(std::span<const Column> columns, std::span<const std::size_t> rows);

} // namespace recscope::ui
