#pragma once

#include "engine/import/row_layout.h"

namespace recscope {

/// Gives the user, the item, the session and the basket their columns: by choice, by name or, without a
/// header, by place.
void findIdColumns(RowLayout& layout, const ColumnChoices& choices, const Source& source);

} // namespace recscope
