#include "engine/compute/files.h"

#include "engine/text/error.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstring>
#include <memory>
#include <random>

namespace recscope {
namespace {

std::filesystem::path behindLinks(std::filesystem::path path) {
    constexpr int mostLinks = 40;
    std::error_code ignored;
    for (int links = 0; links < mostLinks && is_symlink(path, ignored); ++links) {
        path = path.parent_path() / read_symlink(path, ignored);
    }
    return path;
}

std::filesystem::path userFolder(const char* variable, const char* usual) {
    const char* chosen = std::getenv(variable);
    const char* home = std::getenv("HOME");
    const bool isChosen = chosen != nullptr && *chosen == '/';
    return (isChosen ? chosen : std::filesystem::path(home != nullptr ? home : "/") / usual) / "recscope";
}

} // namespace

void saveFile(const std::filesystem::path& path, const std::function<void(const ByteSink&)>& write) {
    const auto require = [&](bool done) {
        if (!done) {
            throw Error(Text::tr("%1 could not be written: %2").with(path.string(), std::strerror(errno)));
        }
    };
    std::error_code ignored;
    const std::filesystem::file_status earlier = status(path, ignored);
    // The rename at the end would put a regular file in the place of a device or a pipe.
    if (exists(earlier) && !is_regular_file(earlier)) {
        throw Error(Text::tr("%1 could not be written: %2")
                        .with(path.string(), Text::tr("it is not a regular file")));
    }
    require(!exists(earlier) || access(path.c_str(), W_OK) == 0);
    const std::filesystem::path target = behindLinks(path);
    const std::filesystem::path draft =
        target.parent_path() / fmt::format(".recscope-{:x}", std::random_device()());
    const auto discard = [&](std::FILE* opened) {
        static_cast<void>(std::fclose(opened));
        remove(draft, ignored);
    };
    const std::unique_ptr<std::FILE, decltype(discard)> file(std::fopen(draft.c_str(), "wbxe"), discard);
    require(file != nullptr);
    if (exists(earlier)) {
        permissions(draft, earlier.permissions(), ignored);
    }
    write([&](std::string_view bytes) {
        require(std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
    });
    require(std::fflush(file.get()) == 0 && (fsync(fileno(file.get())) == 0 || errno == EINVAL) &&
            std::rename(draft.c_str(), target.c_str()) == 0);
}

void saveFile(const std::filesystem::path& path, std::string_view bytes) {
    saveFile(path, [bytes](const ByteSink& sink) { sink(bytes); });
}

void makeFolder(const std::filesystem::path& folder) {
    std::error_code error;
    create_directories(folder, error);
    if (error || access(folder.c_str(), W_OK) != 0) {
        throw Error(Text::tr("The folder %1 cannot be written to: %2.")
                        .with(folder.string(), error ? error.message() : std::strerror(errno)));
    }
}

std::filesystem::path cacheFolder() {
    return userFolder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path recoveryFolder() {
    return userFolder("XDG_DATA_HOME", ".local/share") / "recovery";
}

} // namespace recscope
