#pragma once

#include "engine/results/result.h"

namespace recscope {

/// Whether an export has a detail as it is shown, or the numbers behind it.
enum class Details { AsShown, InFull };

/// A detail that has a title becomes a column of its own, or several.
std::vector<Column> exportedColumns(const Table& table, Details details);
std::vector<std::size_t> allRowsOf(const Table& table);

/// CSV, with any delimiter and the numbers in full. Its header has the columns' titles.
std::string delimitedTable(const Table& table, std::span<const std::size_t> rows, char delimiter);
/// A pipe table, as GitHub and Pandoc read it.
std::string markdownTable(std::span<const Column> columns, std::span<const std::size_t> rows);
/// A `tabular` with the rules of booktabs.
std::string latexTable(std::span<const Column> columns, std::span<const std::size_t> rows);

// For the command line, which prints the warnings apart.

/// The conclusion and the tables, aligned for a terminal.
std::string resultText(const Result& result);
/// The tables one under another, with their columns' keys as headers.
std::string resultCsv(const Result& result);
std::string resultJson(const Result& result);

/// A chart's curves, with a row for each x and a column for each curve.
Table tableOfCurves(const Chart& chart);

} // namespace recscope
