#include "engine/study/file/opened_study.h"

#include "engine/study/file/study_file.h"

#include <ranges>

namespace recscope {
namespace {

/// The text of each file in `resources/recipes`, by its name.
const std::map<std::string_view, std::string_view> recipes{
#include "recipes.inc"
};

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

std::vector<std::string> recipeNames() {
    const auto names = std::views::keys(recipes);
    return {names.begin(), names.end()};
}

OpenedStudy openRecipe(std::string_view name) {
    return {parseStudy(recipes.at(name), {})};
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

} // namespace recscope
