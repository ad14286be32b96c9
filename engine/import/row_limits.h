#pragma once

#include "engine/import/source.h"

namespace recscope {

/// Leaves no room for their ids.
std::size_t maxRowsInMemory();

/// Throws Error if a file has reached more rows than can be numbered, or than could be read and split within
/// the memory budget. `otherBytes` is what ids and attributes take. It is cheap enough to call for each row.
void requireRoomForRows(std::size_t rows, const Source& source, std::size_t otherBytes = 0);

} // namespace recscope
