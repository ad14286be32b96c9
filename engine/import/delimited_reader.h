#pragma once

#include "engine/compute/job.h"
#include "engine/import/record_splitter.h"
#include "engine/import/text_stream.h"

#include <optional>

namespace recscope {

/// Without the empty cells at its end.
using Cells = std::span<const std::string_view>;

struct Record {
    std::size_t line = 0;
    std::vector<std::string> cells;
};

/// Streams the records of delimited text, leaving out the empty ones.
class DelimitedReader {
public:
    static constexpr std::size_t longestRow = 4U << 20U;
    static constexpr std::size_t mostColumns = 10'000;

    /// Finds the dialect unless it is given.
    DelimitedReader(Source source, const std::string& encoding, const std::optional<Dialect>& dialect,
                    Job job);

    /// Copies of the first records, from which to work out the table's shape. Call it before `next`.
    [[nodiscard]] std::vector<Record> preview() const;

    /// Moves to the next record. False at the end.
    bool next();

    [[nodiscard]] Cells cells() const { return cells_; }
    /// With the empty cells at the end.
    [[nodiscard]] std::size_t width() const { return splitter_.cells().size(); }
    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells_.size() ? cells_[column] : std::string_view();
    }
    [[nodiscard]] std::size_t line() const { return line_; }
    [[nodiscard]] bool hasLineEnd() const { return splitter_.hasLineEnd(); }
    [[nodiscard]] bool spansLines() const { return splitter_.lineBreaks() > (hasLineEnd() ? 1 : 0); }
    [[nodiscard]] const Source& source() const { return source_; }

    /// Names the file and the current line.
    [[nodiscard]] Error error(const Text& cause) const { return source_.error(line_, cause); }

private:
    void readMore();
    [[nodiscard]] std::string_view unread() const { return std::string_view(text_).substr(position_); }

    Source source_;
    Job job_;
    TextStream stream_;
    RecordSplitter splitter_;
    std::string text_;
    std::size_t position_ = 0;
    bool ended_ = false;
    std::size_t line_ = 0;
    std::size_t nextLine_ = 1;
    Cells cells_;
};

} // namespace recscope
