#pragma once

#include <cstdint>

namespace recscope {

/// For a stretch of text, a bit for each byte.
struct ByteMarks {
    static constexpr std::size_t length = 64;

    std::uint64_t delimiters = 0;
    std::uint64_t lineEnds = 0;
    std::uint64_t quotes = 0;
    /// Blanks, and the bytes outside ASCII, among which is the no-break space.
    std::uint64_t maybeBlanks = 0;
};

/// `text` must have a whole stretch.
ByteMarks markBytes(const char* text, char delimiter);

} // namespace recscope
