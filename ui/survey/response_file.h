#pragma once

#include "engine/import/survey_file.h"

namespace recscope::ui {

/// Appends them to the last of the survey's files, all or none, and on the disk before it returns. A file
/// that a spreadsheet has given another form is left alone, and a new one continues it. Throws Error.
void appendResponses(const std::filesystem::path& first, std::span<const SurveyResponse> responses);

/// Appends those of the other files that are not there yet, and returns how many. Throws Error.
std::size_t mergeResponses(const std::filesystem::path& first, std::span<const std::filesystem::path> others,
                           const Job& job);

} // namespace recscope::ui
