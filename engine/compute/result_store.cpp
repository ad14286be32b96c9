#include "engine/compute/result_store.h"

#include "engine/compute/kernels.h"
#include "engine/text/error.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <vector>

namespace recscope {
namespace {

constexpr std::string_view resultSuffix = ".result";

/// What a file starts with, before the result's bytes.
std::string checksumLine(Key key, std::string_view bytes) {
    return key.with(bytes).text() + '\n';
}

/// The version alone would not tell two builds from changed sources apart.
Key programKey() {
    static const Key key = Key().with(RECSCOPE_VERSION).withFile("/proc/self/exe");
    return key;
}

} // namespace

std::filesystem::path ResultStore::pathOf(Key key) const {
    return folder_ / (build_.with(key.text()).text() + std::string(resultSuffix));
}

std::optional<std::string> ResultStore::load(Key key) const {
    const std::filesystem::path path = pathOf(key);
    std::ifstream file(path, std::ios::binary);
    std::string checksum = checksumLine(key, {});
    std::error_code missing;
    const std::uintmax_t size = file_size(path, missing);
    if (missing || size < checksum.size()) {
        return std::nullopt;
    }
    std::string bytes(size - checksum.size(), '\0');
    file.read(checksum.data(), std::ssize(checksum)).read(bytes.data(), std::ssize(bytes));
    if (!file || checksum != checksumLine(key, bytes)) {
        return std::nullopt;
    }
    last_write_time(path, std::filesystem::file_time_type::clock::now(), missing);
    return bytes;
}

void ResultStore::save(Key key, std::string_view bytes) const {
    std::error_code failure;
    if (create_directories(folder_, failure)) {
        // Lists say what people have looked at.
        permissions(folder_, std::filesystem::perms::owner_all, failure);
    }
    // Process numbers repeat between machines.
    std::random_device random;
    const std::filesystem::path draft =
        folder_ / fmt::format("draft-{:x}-{:x}{}", random(), random(), resultSuffix);
    std::ofstream file(draft, std::ios::binary);
    file << checksumLine(key, bytes) << bytes;
    file.close();
    if (file) {
        rename(draft, pathOf(key), failure);
    } else {
        failure.assign(errno != 0 ? errno : EIO, std::generic_category());
    }
    if (failure) {
        std::error_code ignored;
        remove(draft, ignored);
        if (writing_ == Writing::Required) {
            throw Error(Text::tr("A result could not be written to %1: %2.")
                            .with(folder_.string(), failure.message()));
        }
    }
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
        const std::uintmax_t taken = gone ? 0 : std::max(size, diskBlock);
        if (used + taken > budget ||
            time < std::filesystem::file_time_type::clock::now() - std::chrono::weeks(1)) {
            remove(path, ignored);
        } else {
            used += taken;
        }
    }
}

std::shared_ptr<const ResultStore> openResultStore(const std::filesystem::path& folder) {
    constexpr std::uintmax_t budget = 512U << 20U;
    auto store = std::make_shared<const ResultStore>(folder, programKey().with(vectorTarget()));
    store->trim(budget);
    return store;
}

std::shared_ptr<const ResultStore> openShardStore(const std::filesystem::path& folder,
                                                  ResultStore::Writing writing) {
    return std::make_shared<const ResultStore>(folder, programKey(), writing);
}

void deleteCopiesOfData() {
    const std::filesystem::path folder = cacheFolder() / "parsed";
    ResultStore(folder, {}).trim(0);
    std::error_code absent;
    remove(folder, absent);
}

} // namespace recscope
