#pragma once

#include "engine/text/error.h"

#include <QString>

#include <filesystem>
#include <optional>

class QWidget;

namespace recscope::ui {

std::filesystem::path toPath(const QString& path);
QString fromPath(const std::filesystem::path& path);
/// Its last part, also where a folder's ends in a slash.
std::filesystem::path bareName(const std::filesystem::path& path);

QString fileNameFor(const QString& title, const QString& suffix);

/// Asks where to save, offering a file name made from `title`. Empty if the user cancels.
std::optional<std::filesystem::path> askWhereToSave(QWidget* parent, const QString& title,
                                                    const QString& suffix);

/// Saves safely, and tells the user how it went. Returns whether the file was saved.
bool saveAndTell(QWidget* parent, const std::filesystem::path& path, std::string_view bytes);
void tellNotSaved(QWidget* parent, const Error& error);

/// Shows a line in the status bar for a few seconds.
void tell(const QWidget* source, const QString& message);

} // namespace recscope::ui
