#pragma once

#include "engine/results/writers.h"
#include "ui/widgets/table_model.h"

#include <QString>

namespace recscope::ui {

/// The bytes of an xlsx file with one sheet. Throws Error past Excel's limits, or if it cannot be made.
std::string workbookOf(std::span<const Column> columns, std::span<const std::size_t> rows);

enum class TableFormat { Csv, Xlsx, Markdown, Latex };

QString suffixOf(TableFormat format);

/// CSV and xlsx hold the numbers in full, and Markdown and LaTeX the text that is shown.
/// Throws Error if the format cannot hold the table.

std::string exportTable(const Table& table, TableFormat format, std::span<const std::size_t> rows);

} // namespace recscope::ui
