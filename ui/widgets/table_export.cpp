#include "ui/widgets/table_export.h"

#include "engine/results/writers.h"
#include "ui/widgets/table_workbook.h"

#include <array>

namespace recscope::ui {

QString suffixOf(TableFormat format) {
    constexpr std::array suffixes{"csv", "xlsx", "md", "tex"};
    return suffixes.at(static_cast<std::size_t>(format));
}

std::string exportTable(const Table& table, TableFormat format, std::span<const std::size_t> rows) {
    switch (format) {
    case TableFormat::Xlsx:
        return workbookOf(exportedColumns(table, Details::InFull), rows);
    case TableFormat::Markdown:
        return markdownTable(exportedColumns(table, Details::AsShown), rows);
    case TableFormat::Latex:
        return latexTable(exportedColumns(table, Details::AsShown), rows);
    case TableFormat::Csv:
        break;
    }
    return delimitedTable(table, rows, ',');
}

} // namespace recscope::ui
