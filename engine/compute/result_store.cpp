#include "engine/compute/result_store.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <sstream>
#include <vector>

namespace recscope {
namespace {

constexpr std::string_view resultSuffix = ".result";

} // namespace

std::filesystem::path ResultStore::pathOf(Key key) const {
    return folder_ / (build_.with(key.text()).text() + std::string(resultSuffix));
}

std::optional<std::string> ResultStore::load(Key key) const {
    const std::filesystem::path path = pathOf(key);
    std::ifstream file(path, std::ios::binary);
    std::string checksum;
    std::ostringstream bytes;
    if (!std::getline(file, checksum) || !(bytes << file.rdbuf()) ||
        key.with(bytes.view()).text() != checksum) {
        return std::nullopt;
    }
    std::error_code ignored;
    last_write_time(path, std::filesystem::file_time_type::clock::now(), ignored);
    return std::move(bytes).str();
}

void ResultStore::save(Key key, std::string_view bytes) const {
    static std::atomic<unsigned> written = 0;
    std::error_code ignored;
    if (create_directories(folder_, ignored)) {
        // Lists say what people have looked at.
        permissions(folder_, std::filesystem::perms::owner_all, ignored);
    }
    const std::filesystem::path draft = folder_ / fmt::format("{}-{}{}", getpid(), written++, resultSuffix);
    std::ofstream(draft, std::ios::binary) << key.with(bytes).text() << '\n' << bytes;
    rename(draft, pathOf(key), ignored);
}

void ResultStore::trim(std::uintmax_t budget) const {
    std::error_code ignored;
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
        if (entry.path().extension() == resultSuffix) {
            files.emplace_back(entry.last_write_time(ignored), entry.path());
        }
    }
    std::ranges::sort(files, std::greater<>());
    constexpr std::uintmax_t diskBlock = 4096;
    std::uintmax_t used = 0;
    for (const auto& [time, path] : files) {
        std::error_code gone;
        const std::uintmax_t size = file_size(path, gone);
        used += gone ? 0 : std::max(size, diskBlock);
        if (used > budget) {
            remove(path, ignored);
        }
    }
}

} // namespace recscope
