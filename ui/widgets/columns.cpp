#include "ui/widgets/columns.h"

#include "ui/common/wording.h"

namespace recscope::ui {

Column barColumn(Column column) {
    column.kind = ColumnKind::Bar;
    return column;
}

Column countColumn(const QString& title, int width, const std::function<std::size_t(std::size_t)>& countOf,
                   const QString& help) {
    return numberColumn(
        title, width, [countOf](std::size_t row) { return static_cast<double>(countOf(row)); }, formatCount,
        help);
}

} // namespace recscope::ui
