#include "engine/compute/key.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <array>
#include <fstream>
#include <vector>

namespace recscope {

Key Key::withBytes(std::span<const std::byte> bytes) const {
    const XXH128_hash_t added = XXH3_128bits(bytes.data(), bytes.size());
    const std::array<std::uint64_t, 4> both{low_, high_, added.low64, added.high64};
    const XXH128_hash_t hash = XXH3_128bits(both.data(), sizeof both);
    Key key;
    key.low_ = hash.low64;
    key.high_ = hash.high64;
    return key;
}

Key Key::withFile(const std::filesystem::path& path) const {
    std::ifstream file(path, std::ios::binary);
    std::vector<char> piece(1U << 18U);
    Key key = *this;
    while (file) {
        file.read(piece.data(), std::ssize(piece));
        key = key.withAll(std::span(piece).first(static_cast<std::size_t>(file.gcount())));
    }
    return key;
}

std::string Key::text() const {
    return fmt::format("{:016x}{:016x}", high_, low_);
}

} // namespace recscope
