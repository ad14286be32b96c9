#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace recscope {

/// The delimiter and quoting of a delimited file.
struct Dialect {
    /// A space stands for a run of spaces and tabs.
    std::string delimiter = ",";
    bool quotes = true;
};

/// Cuts the first record of a text into cells. A quote is text unless it opens a cell and its closing quote
/// stands before a delimiter or a line end.
class RecordSplitter {
public:
    explicit RecordSplitter(Dialect dialect = {})
        : dialect_(std::move(dialect)),
          splitsAtBlanks_(dialect_.delimiter.size() == 1 && dialect_.delimiter.front() == ' ') {}

    enum class Outcome { Complete, NeedsMoreText, UnclosedQuote };

    /// `last` says that no more text will follow.
    Outcome split(std::string_view text, bool last);

    /// The same, more quickly, for a short line with no quote. False if this is no such line.
    bool splitShortLine(std::string_view text);

    /// Trimmed. They point into the text, and are valid until the next `split`.
    [[nodiscard]] std::span<const std::string_view> cells() const { return cells_; }
    /// Of the record, with its line end.
    [[nodiscard]] std::size_t length() const { return at_; }
    [[nodiscard]] std::size_t lineBreaks() const { return lineBreaks_; }
    [[nodiscard]] bool hasLineEnd() const { return hasLineEnd_; }
    [[nodiscard]] const Dialect& dialect() const { return dialect_; }

private:
    enum class Quote { Closed, PlainText, Open };

    Quote takeQuotedCell(std::string_view text);
    void takePlainCell(std::string_view text);
    [[nodiscard]] bool endsCell(std::string_view text, std::size_t at) const;
    [[nodiscard]] std::size_t afterSpaces(std::string_view text, std::size_t at) const;

    Dialect dialect_;
    bool splitsAtBlanks_;
    std::vector<std::string_view> cells_;
    std::deque<std::string> unescaped_;
    std::size_t at_ = 0;
    std::size_t lineBreaks_ = 0;
    bool hasLineEnd_ = false;
};

/// Counts `\n`, `\r` and `\r\n` once each.
std::size_t countLineBreaks(std::string_view text);

/// The delimiter that cuts most of the sample's lines into the same number of cells.
Dialect sniffDialect(std::string_view sample, bool last);

} // namespace recscope
