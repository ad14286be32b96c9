#include "engine/compute/key.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <array>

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

std::string Key::text() const {
    return fmt::format("{:016x}{:016x}", high_, low_);
}

} // namespace recscope
