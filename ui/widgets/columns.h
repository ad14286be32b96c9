#pragma once

#include "ui/widgets/table_model.h"

namespace recscope::ui {

/// The same column of numbers, with a bar for each.
Column barColumn(Column column);

Column countColumn(const QString& title, int width,
                   const std::function<std::size_t(std::size_t row)>& countOf, const QString& help = {});

} // namespace recscope::ui
