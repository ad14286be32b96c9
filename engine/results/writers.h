#pragma once

#include "engine/results/result.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// With spaces for control characters, so that users' text cannot steer a terminal.
std::string printable(std::string_view text);

/// Columns aligned for a terminal.
class TextTable {
public:
    /// `alignments` has `l` or `r` for each column. The last letter holds for any further columns.
    explicit TextTable(std::string alignments = "") : alignments_(std::move(alignments)) {}

    void addColumn(bool right) { alignments_ += right ? 'r' : 'l'; }

    void addRow(const std::vector<std::string>& cells);
    [[nodiscard]] std::string text() const;

private:
    std::string alignments_;
    std::vector<std::vector<std::string>> rows_;
    std::vector<std::size_t> widths_;
};

} // namespace recscope
