#pragma once

#include "engine/results/table.h"

#include <QStringList>

namespace recscope::ui {

/// The filter and the order that the user chose for a table.
struct RowOrder {
    /// Each must occur in some column of text.
    QStringList words;
    /// -1 for the table's own order.
    int column = -1;
    Qt::SortOrder direction = Qt::AscendingOrder;

    [[nodiscard]] bool changesNothing() const { return words.isEmpty() && column < 0; }
    [[nodiscard]] std::vector<std::size_t> rowsOf(const Table& table) const;
};

} // namespace recscope::ui
