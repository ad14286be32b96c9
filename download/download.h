#pragma once

#include "engine/compute/job.h"

#include <QUrl>

#include <filesystem>
#include <span>

namespace recscope {

/// A data set that its owners offer as `NAME.zip`.
struct Downloadable {
    std::string name;
    Text about;
    /// Empty for a set that is reissued, whose sum is then fetched from beside it.
    std::string md5;
};

std::span<const Downloadable> downloadables();
/// By its name, with or without `.zip`. Null if there is none.
const Downloadable* findDownloadable(std::string_view name);

/// What the user must have been shown before a download.
Text downloadTerms();

/// GroupLens's folder, or the one that `RECSCOPE_MIRROR` names. Throws Error unless it is HTTPS, or on this
/// machine.
QUrl downloadSite();

/// Where a download ends up, whether it is there or not.
std::filesystem::path downloadedFile(const Downloadable& set);

/// Returns once the file is whole and has its checksum, at once if it had. Otherwise it throws, and leaves
/// what was there.
std::filesystem::path download(const Downloadable& set, const Job& job);

} // namespace recscope
