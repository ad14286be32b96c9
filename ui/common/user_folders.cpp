#include "ui/common/user_folders.h"

#include "ui/common/export_dialog.h"

#include <QStandardPaths>

namespace recscope::ui {

std::filesystem::path resultsFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)) / "recscope" /
           "results";
}

std::filesystem::path downloadsFolder() {
    return resultsFolder().parent_path() / "data";
}

std::filesystem::path recoveryFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "recscope" /
           "recovery";
}

} // namespace recscope::ui
