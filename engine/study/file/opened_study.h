#pragma once

#include "engine/study/study.h"

namespace recscope {

/// Where a study is saved.
struct StudyOrigin {
    /// Empty while it never was.
    std::filesystem::path file;
    /// Of the file's text when it was last read or written, to notice someone else's changes.
    std::string stamp;
};

std::string stampOf(std::string_view text);

/// A study that has been read, and whose data is still to be.
struct OpenedStudy {
    Study study;
    StudyOrigin origin;
    /// It differs from its file.
    bool modified = false;
    /// Empty unless it comes from a recovery copy.
    std::filesystem::path recoveredFrom;
};

/// Throws Error, and never changes the file.
OpenedStudy openStudyFile(const std::filesystem::path& file);

/// The names of the studies that come with the program.
std::vector<std::string> recipeNames();
/// Its data's path is a bare name.
OpenedStudy openRecipe(std::string_view name);

/// Takes the data from another place, and its other files too if they stand beside it as they did before.
void relocateData(ImportOptions& source, const std::filesystem::path& data);
/// The first of the source's files that is not there. Null if all are.
std::filesystem::path* missingFile(ImportOptions& source);

} // namespace recscope
