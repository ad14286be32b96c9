#include "ui/widgets/columns.h"

#include "ui/common/wording.h"

namespace recscope::ui {

Column barColumn(Column column) {
    column.kind = ColumnKind::Bar;
    return column;
}

Column textColumn(const QString& title, ColumnKind kind, const QStringList& cells, int width) {
    return {.title = title, .kind = kind, .width = width, .text = [cells](std::size_t row) {
                return cells[static_cast<qsizetype>(row)];
            }};
}

Column twoLineColumn(const QString& title, const QStringList& cells, const QString& detailTitle,
                     const QStringList& details) {
    Column column = textColumn(title, ColumnKind::TwoLines, cells);
    column.detail = textColumn({}, ColumnKind::Text, details).text;
    column.detailTitle = detailTitle;
    return column;
}

Column countColumn(const QString& title, int width, const std::function<std::size_t(std::size_t)>& countOf,
                   const QString& help) {
    return numberColumn(
        title, width, [countOf](std::size_t row) { return static_cast<double>(countOf(row)); }, formatCount,
        help);
}

} // namespace recscope::ui
