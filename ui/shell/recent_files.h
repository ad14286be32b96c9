#pragma once

#include <QStringList>

#include <filesystem>
#include <optional>

namespace recscope::ui {

/// Data and studies, the latest first.
QStringList recentFiles();
void rememberRecent(const std::filesystem::path& path);
/// That of the latest. Empty if there is none.
QString recentFolder();
/// The latest that has this name, with any ending, and is still there.
std::optional<std::filesystem::path> findRecent(const std::filesystem::path& name);

} // namespace recscope::ui
