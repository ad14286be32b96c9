#pragma once

#include "engine/import/row_layout.h"

namespace recscope {

/// Gives the user and the item their columns: by choice, by name or, without a header, by place.
void findIdColumns(RowLayout& layout, const ColumnChoices& choices, const Source& source);

} // namespace recscope
