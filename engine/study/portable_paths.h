#pragma once

#include "engine/study/study.h"

namespace recscope {

// A report is shared, so its paths must work elsewhere and not tell of the analyst's machine.

/// The way to the file from the folder that holds the data, if it leads up by one folder at most. Otherwise
/// the file's name alone.
std::filesystem::path portablePath(const std::filesystem::path& file, const ImportOptions& source);
Run withPortableFile(Run run, const ImportOptions& source);

/// The study's files of which only the name is portable.
std::vector<std::string> distantFiles(const Study& study);

} // namespace recscope
