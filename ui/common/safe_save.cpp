#include "ui/common/safe_save.h"

#include <QSaveFile>

#include <unistd.h>

#include <cstring>

namespace recscope::ui {

void makeFolder(const std::filesystem::path& folder) {
    std::error_code error;
    create_directories(folder, error);
    if (error || access(folder.c_str(), W_OK) != 0) {
        throw Error(Text::tr("The folder %1 cannot be written to: %2.")
                        .with(folder.string(), error ? error.message() : std::strerror(errno)));
    }
}

void saveFile(const std::filesystem::path& path, std::string_view bytes) {
    const auto refuse = [&](const Text& cause) {
        return Error(Text::tr("%1 could not be written: %2").with(path.string(), cause));
    };
    // The rename at the end would put an ordinary file in the place of a device or a pipe.
    if (std::error_code ignored; std::filesystem::is_other(path, ignored)) {
        throw refuse(Text::tr("it is not an ordinary file"));
    }
    QSaveFile file(QFile::decodeName(path.c_str()));
    const auto size = static_cast<qint64>(bytes.size());
    errno = 0;
    // `commit` alone reports success after a short write.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), size) != size || !file.flush() ||
        !file.commit()) {
        // Qt has no words for a short write.
        const bool unexplained = file.error() == QFileDevice::NoError && errno != 0;
        throw refuse(Text::verbatim(unexplained ? std::strerror(errno) : file.errorString().toStdString()));
    }
}

} // namespace recscope::ui
