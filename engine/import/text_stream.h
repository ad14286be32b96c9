#pragma once

#include "engine/compute/job.h"
#include "engine/import/source.h"

namespace recscope {

/// Throws an Error that names the format, if a file's first bytes are those of one that cannot be read.
void refuseBinaryFormat(std::string_view start, const Source& source);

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

/// The part of a source's text that a reader is at, and the line on which it starts.
class TextWindow {
public:
    TextWindow(const Source& source, const std::string& encoding, Job job)
        : source_(source), job_(std::move(job)), stream_(source, encoding) {}

    [[nodiscard]] std::string_view unread() const { return std::string_view(text_).substr(position_); }
    [[nodiscard]] std::size_t line() const { return line_; }
    /// Whether `unread` reaches the end of the file.
    [[nodiscard]] bool isLast() const { return last_; }

    [[nodiscard]] double shareRead() const { return stream_.shareRead(); }

    void pass(std::size_t length, std::size_t lineBreaks) {
        position_ += length;
        line_ += lineBreaks;
    }
    /// Views of the text do not survive it. Throws Error for bytes that are no text.
    void widen();

private:
    Source source_;
    Job job_;
    TextStream stream_;
    std::string text_;
    std::size_t position_ = 0;
    std::size_t line_ = 1;
    bool last_ = false;
};

} // namespace recscope
