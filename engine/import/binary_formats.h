#pragma once

#include "engine/import/source.h"

namespace recscope {

/// Throws an Error that names the format, if a file's first bytes are those of one that cannot be read.
void refuseBinaryFormat(std::string_view start, const Source& source);

} // namespace recscope
