#pragma once

#include "engine/text/error.h"

#include <filesystem>

namespace recscope::ui {

/// Writes all of the bytes, or throws Error and leaves any earlier file whole.
void saveFile(const std::filesystem::path& path, std::string_view bytes);

/// With any that it is in. Throws Error unless it can then be written to.
void makeFolder(const std::filesystem::path& folder);

} // namespace recscope::ui
