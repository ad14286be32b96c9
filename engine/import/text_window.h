#pragma once

#include "engine/compute/job.h"
#include "engine/import/text_stream.h"

namespace recscope {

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
