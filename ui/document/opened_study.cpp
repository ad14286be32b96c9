#include "ui/document/opened_study.h"

#include "engine/study/file/study_file.h"

#include <QDir>
#include <QFile>

namespace recscope::ui {
namespace {

bool isAbsent(const std::filesystem::path& path) {
    std::error_code unknown;
    return !path.empty() && !exists(path, unknown);
}

} // namespace

std::string stampOf(std::string_view text) {
    return Key().with(text).text();
}

OpenedStudy openStudyFile(const std::filesystem::path& file) {
    const std::string text = readStudyText(file);
    return {parseStudyFile(text, file), {absolute(file), stampOf(text)}};
}

QStringList recipeNames() {
    return QDir(":/recipes").entryList(QDir::Files, QDir::Name).replaceInStrings(".toml", "");
}

OpenedStudy openRecipe(const QString& name) {
    QFile file(":/recipes/" + name + ".toml");
    file.open(QIODevice::ReadOnly);
    return {parseStudy(file.readAll().toStdString(), {})};
}

void relocateData(ImportOptions& source, const std::filesystem::path& data) {
    for (std::filesystem::path* path : {&source.items, &source.users, &source.test}) {
        const std::filesystem::path way = path->lexically_relative(source.data);
        const std::filesystem::path moved = (data / way).lexically_normal();
        if (!path->empty() && !way.empty() && !isAbsent(moved)) {
            *path = moved;
        }
    }
    source.data = data;
}

std::filesystem::path* missingFile(ImportOptions& source) {
    for (std::filesystem::path* path : {&source.data, &source.items, &source.users, &source.test}) {
        if (!source.isSample() && isAbsent(*path)) {
            return path;
        }
    }
    return nullptr;
}

} // namespace recscope::ui
