#include "ui/shell/recent_files.h"

#include "ui/common/export_dialog.h"

#include <QDir>
#include <QSettings>

namespace recscope::ui {
namespace {

constexpr const char* recentSetting = "recentFiles";

} // namespace

QStringList recentFiles() {
    return QSettings().value(recentSetting).toStringList();
}

void rememberRecent(const std::filesystem::path& path) {
    constexpr qsizetype maxRemembered = 8;
    QStringList recent = recentFiles();
    recent.prepend(QDir::cleanPath(QFileInfo(fromPath(path)).absoluteFilePath()));
    recent.removeDuplicates();
    QSettings().setValue(recentSetting, recent.mid(0, maxRemembered));
}

QString recentFolder() {
    const QStringList recent = recentFiles();
    return recent.isEmpty() ? QString() : QFileInfo(recent.constFirst()).path();
}

std::optional<std::filesystem::path> findRecent(const std::filesystem::path& name) {
    for (const QString& each : recentFiles()) {
        if (const std::filesystem::path path = toPath(each);
            path.stem() == name && path.extension() != ".toml" && QFile::exists(each)) {
            return path;
        }
    }
    return std::nullopt;
}

} // namespace recscope::ui
