#pragma once

#include "engine/text/text.h"

namespace recscope {

/// The machine's, or the process's limit if that is less.
std::size_t availableMemory();

/// Whether this many bytes are within three quarters of the memory.
bool fitsInMemory(double bytes);

/// Throws Error unless they are. `subject` starts the sentence, and `wayOut` follows it.
void requireMemory(double bytes, const Text& subject, const Text& wayOut);

} // namespace recscope
