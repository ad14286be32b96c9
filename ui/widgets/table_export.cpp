#include "ui/widgets/table_export.h"

#include "engine/text/csv_writer.h"
#include "ui/widgets/table_markup.h"
#include "ui/widgets/table_workbook.h"

#include <array>
#include <numeric>

namespace recscope::ui {
namespace {

enum class Cells { AsShown, InFull };

/// A detail that has a title becomes a column of its own, or several.
std::vector<Column> exportedColumns(const Table& table, Cells cells = Cells::AsShown) {
    std::vector<Column> columns;
    for (const Column& column : table.columns) {
        columns.push_back(column);
        if (column.detail && !column.detailTitle.isEmpty()) {
            columns.back().showsDetail = false;
            if (cells == Cells::InFull && !column.detailNumbers.empty()) {
                columns.insert(columns.end(), column.detailNumbers.begin(), column.detailNumbers.end());
            } else {
                columns.push_back({.title = column.detailTitle, .text = column.detail});
            }
        }
    }
    return columns;
}

} // namespace

QString suffixOf(TableFormat format) {
    constexpr std::array suffixes{"csv", "xlsx", "md", "tex"};
    return suffixes.at(static_cast<std::size_t>(format));
}

std::string delimitedTable(const Table& table, std::span<const std::size_t> rows, char delimiter) {
    const std::vector<Column> columns = exportedColumns(table, Cells::InFull);
    CsvWriter csv(delimiter);
    for (const Column& column : columns) {
        csv.text(column.title.toStdString());
    }
    csv.endRow();
    for (const std::size_t row : rows) {
        for (const Column& column : columns) {
            if (column.number) {
                csv.number(column.number(row));
            } else {
                csv.text(column.text(row).toStdString());
            }
        }
        csv.endRow();
    }
    return csv.take();
}

std::string exportTable(const Table& table, TableFormat format, std::span<const std::size_t> rows) {
    switch (format) {
    case TableFormat::Xlsx:
        return workbookOf(exportedColumns(table, Cells::InFull), rows);
    case TableFormat::Markdown:
        return markdownTable(exportedColumns(table), rows);
    case TableFormat::Latex:
        return latexTable(exportedColumns(table), rows);
    case TableFormat::Csv:
        break;
    }
    return delimitedTable(table, rows, ',');
}

std::string exportTable(const Table& table, TableFormat format) {
    std::vector<std::size_t> rows(table.rows);
    std::iota(rows.begin(), rows.end(), 0);
    return exportTable(table, format, rows);
}

} // namespace recscope::ui
