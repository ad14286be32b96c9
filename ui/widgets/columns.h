#pragma once

#include "ui/widgets/table_model.h"

namespace recscope::ui {

/// The same column of numbers, with a bar for each.
Column barColumn(Column column);

Column textColumn(const QString& title, ColumnKind kind, const QStringList& cells, int width = 0);
Column twoLineColumn(const QString& title, const QStringList& cells, const QString& detailTitle,
                     const QStringList& details);
/// The height of rows that have such a column.
inline constexpr int twoLineTextHeight = 44;

Column countColumn(const QString& title, int width,
                   const std::function<std::size_t(std::size_t row)>& countOf, const QString& help = {});

} // namespace recscope::ui
