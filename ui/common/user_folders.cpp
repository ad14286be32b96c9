#include "ui/common/user_folders.h"

#include "engine/compute/kernels.h"
#include "engine/compute/linear_algebra.h"
#include "ui/common/export_dialog.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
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

std::shared_ptr<const ResultStore> openResultStore(const std::filesystem::path& folder) {
    constexpr std::uintmax_t budget = 512U << 20U;
    // The version alone would not tell two builds from changed sources apart.
    const QFileInfo program(QCoreApplication::applicationFilePath());
    const Key build = Key()
                          .with(program.size())
                          .with(program.lastModified().toMSecsSinceEpoch())
                          .with(vectorTarget())
                          .with(blasKernel());
    auto store = std::make_shared<const ResultStore>(folder, build);
    store->trim(budget);
    return store;
}

} // namespace recscope::ui
