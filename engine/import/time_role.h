#pragma once

#include "engine/import/row_layout.h"

namespace recscope {

/// Where no column that is named like the time holds times, gives the role to the one that does. Throws Error
/// if that is not clear.
void findTimeOfUnknownName(RowLayout& layout, const Source& source);

} // namespace recscope
