#include "app/table_output.h"

#include "app/text_table.h"
#include "ui/widgets/table_export.h"

#include <numeric>

namespace recscope::app {

std::string tableText(const ui::Table& table, Format format) {
    std::vector<std::size_t> rows(table.rows);
    std::iota(rows.begin(), rows.end(), 0);
    if (format == Format::Csv) {
        return ui::delimitedTable(table, rows, ',');
    }
    TextTable aligned("lr");
    std::vector<std::string> titles;
    std::ranges::for_each(table.columns,
                          [&](const ui::Column& column) { titles.push_back(column.title.toStdString()); });
    aligned.addRow(titles);
    for (const std::size_t row : rows) {
        std::vector<std::string> cells;
        for (const ui::Column& column : table.columns) {
            const QString detail = column.hasSecondLine() ? column.detail(row) : QString();
            cells.push_back(
                (detail.isEmpty() ? column.text(row) : column.text(row) + " (" + detail + ')').toStdString());
        }
        aligned.addRow(cells);
    }
    return aligned.text();
}

} // namespace recscope::app
