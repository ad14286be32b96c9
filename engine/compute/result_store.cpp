#include "engine/compute/result_store.h"

#include "engine/text/error.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <vector>

namespace recscope {
namespace {

constexpr std::string_view resultSuffix = ".result";

class Damaged : public std::exception {};

void writeRaw(std::ostream& file, std::span<const std::byte> bytes) {
    file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

void readRaw(std::istream& file, std::span<std::byte> bytes) {
    if (!file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes))) {
        throw Damaged();
    }
}

} // namespace

void ResultStore::Writer::putBytes(std::span<const std::byte> bytes) {
    checksum_ = checksum_.withAll(bytes);
    const std::size_t length = bytes.size();
    writeRaw(file_, std::as_bytes(std::span(&length, 1)));
    writeRaw(file_, bytes);
    writeRaw(file_, std::as_bytes(std::span(&checksum_, 1)));
}

std::size_t ResultStore::Reader::nextLength() {
    std::size_t length = 0;
    readRaw(file_, std::as_writable_bytes(std::span(&length, 1)));
    if (length > size_) {
        throw Damaged();
    }
    return length;
}

void ResultStore::Reader::takeBytes(std::span<std::byte> bytes) {
    Key written;
    readRaw(file_, bytes);
    readRaw(file_, std::as_writable_bytes(std::span(&written, 1)));
    checksum_ = checksum_.withAll(bytes);
    if (written != checksum_) {
        throw Damaged();
    }
}

std::filesystem::path ResultStore::pathOf(Key key) const {
    return folder_ / (build_.with(key.text()).text() + std::string(resultSuffix));
}

bool ResultStore::read(Key key, const std::function<void(Reader&)>& take) const {
    const std::filesystem::path path = pathOf(key);
    std::ifstream file(path, std::ios::binary);
    std::error_code missing;
    Reader reader(file, file_size(path, missing), key);
    if (missing) {
        return false;
    }
    try {
        take(reader);
    } catch (const Damaged&) {
        return false;
    }
    last_write_time(path, std::filesystem::file_time_type::clock::now(), missing);
    return true;
}

void ResultStore::write(Key key, const std::function<void(Writer&)>& put) const {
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
    Writer writer(file, key);
    put(writer);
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

std::optional<std::string> ResultStore::load(Key key) const {
    std::string bytes;
    return read(key, [&](Reader& file) { file.take(bytes); }) ? std::optional(std::move(bytes))
                                                              : std::nullopt;
}

void ResultStore::save(Key key, std::string_view bytes) const {
    write(key, [&](Writer& file) { file.put(bytes); });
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

} // namespace recscope
