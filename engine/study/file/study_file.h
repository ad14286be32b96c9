#pragma once

#include "engine/study/study.h"

namespace recscope {

inline constexpr int studyFormat = 3;

/// Paths in the text are relative to `folder`. Throws Error, with the line and the cause, for a text that is
/// broken, is of a later format, or has a key that this format does not.
Study parseStudy(std::string_view text, const std::filesystem::path& folder);

/// Throws Error, naming the file.
std::string readStudyText(const std::filesystem::path& file);
Study parseStudyFile(std::string_view text, const std::filesystem::path& file);

/// Paths become relative to `folder`. Throws Error if the text would not read back.
std::string studyText(const Study& study, const std::filesystem::path& folder);

/// What the paths in this file are relative to.
std::filesystem::path studyFolderOf(const std::filesystem::path& file);

bool isStudyPath(const std::filesystem::path& path);

} // namespace recscope
