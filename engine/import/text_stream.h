#pragma once

#include "engine/import/source.h"

namespace recscope {

/// A source's text as UTF-8, a piece at a time.
class TextStream {
public:
    /// A byte-order mark overrules `encoding`. Throws UsageError for an encoding that ICU does not know.
    TextStream(const Source& source, const std::string& encoding);
    TextStream(const TextStream&) = delete;
    TextStream& operator=(const TextStream&) = delete;
    ~TextStream();

    enum class State {
        More,
        Ended,
        /// What came out so far is good, and the bytes right after it are not valid.
        Invalid,
    };

    /// Appends the next piece.
    State read(std::string& text);

    [[nodiscard]] const std::string& encoding() const { return encoding_; }
    /// Whether its start has zero bytes, which text in this encoding has not.
    [[nodiscard]] bool seemsBinary() const { return seemsBinary_; }
    [[nodiscard]] double shareRead() const { return bytes_.shareRead(); }

private:
    struct Converter;

    ByteStream bytes_;
    std::string encoding_;
    std::vector<char> buffer_;
    std::span<const char> pending_;
    std::unique_ptr<Converter> converter_;
    bool seemsBinary_ = false;
};

} // namespace recscope
