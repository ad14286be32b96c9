#include "engine/import/known_layout.h"

#include "engine/import/attribute_file.h"

#include <algorithm>

namespace recscope {
namespace {

constexpr std::string_view recBoleEnding = ".inter";
constexpr std::string_view lastFmRows = "user_artists.dat";

/// A file that was opened by itself may still belong to the layout of its folder.
std::vector<Source> neighboursOf(const Source& rows, const std::vector<Source>& files) {
    if (!rows.member.empty()) {
        return files;
    }
    std::vector<Source> neighbours;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(
             std::filesystem::absolute(rows.path).parent_path(), unreadable)) {
        neighbours.push_back({rows.path.parent_path() / entry.path().filename()});
    }
    return neighbours;
}

KnownLayout layoutOfTables(std::string name, const std::optional<Source>& items,
                           const std::optional<Source>& users, Quoting quoting) {
    const auto read = [=](const ImportOptions& options, DatasetBuilder& builder, const Job& job) {
        if (items && options.items.empty()) {
            builder.draft.notes.push_back(readItemFile(*items, options, builder.items, job, quoting));
        }
        if (users && options.users.empty()) {
            builder.draft.notes.push_back(readUserFile(*users, options, builder.users, job));
        }
    };
    return {std::move(name), {items, users}, read};
}

void refuseSideFile(const Source& source) {
    constexpr std::array names{"u.item",       "u.user",     "u.genre",   "u.info",
                               "u.occupation", "movies.dat", "users.dat", "artists.dat"};
    const std::string name = source.fileName();
    if (std::ranges::count(names, name) > 0 || name.ends_with(".item") || name.ends_with(".user")) {
        throw source.error(
            Text::tr("this file is part of a data set, but contains no ratings. Open its folder instead."));
    }
}

} // namespace

std::filesystem::path folderOf(const Source& source) {
    return std::filesystem::absolute(source.displayName()).lexically_normal().parent_path();
}

bool isNamedAsRows(const Source& file) {
    const std::string name = file.fileName();
    return name == "u.data" || name == lastFmRows || name.ends_with(recBoleEnding) ||
           name.substr(0, name.find('.')) == "ratings";
}

std::optional<KnownLayout> findKnownLayout(const Source& rows, const std::vector<Source>& files) {
    refuseSideFile(rows);
    const std::vector<Source> neighbours = neighboursOf(rows, files);
    const SiblingFinder beside = [&](std::string_view name) -> std::optional<Source> {
        const auto found = std::ranges::find_if(neighbours, [&](const Source& other) {
            return other.fileName() == name && folderOf(other) == folderOf(rows);
        });
        return found == neighbours.end() ? std::nullopt : std::optional(*found);
    };
    const std::string name = rows.fileName();
    if (name.ends_with(recBoleEnding)) {
        const std::string stem = name.substr(0, name.size() - recBoleEnding.size());
        return layoutOfTables(stem + " (RecBole)", beside(stem + ".item"), beside(stem + ".user"),
                              Quoting::Usual);
    }
    if (name == lastFmRows) {
        return layoutOfTables("Last.fm", beside("artists.dat"), std::nullopt, Quoting::TabsWithoutQuotes);
    }
    return findMovieLens(rows, beside);
}

} // namespace recscope
