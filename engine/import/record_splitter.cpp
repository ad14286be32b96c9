#include "engine/import/record_splitter.h"

#include "engine/import/cell_values.h"
#include "engine/import/line_kernels.h"
#include "engine/text/strings.h"

#include <algorithm>
#include <bit>
#include <map>

namespace recscope {
namespace {

/// How well a delimiter cuts the first lines. All are counts of lines and not of records, since a wrong
/// delimiter makes a record of each line of a quoted cell.
struct DelimiterFit {
    struct Regular {
        std::size_t lines = 0;
        /// In those lines. Between delimiters that are equally regular, the right one sets the numbers free.
        std::size_t numbers = 0;

        std::strong_ordering operator<=>(const Regular&) const = default;
    };

    /// Those that have the commonest width above one cell.
    Regular regular;
    std::size_t seen = 0;
    /// Those that have more than one cell.
    std::size_t cut = 0;
    /// Those in which an early cell has several values with spaces between them.
    std::size_t packed = 0;
};

/// As in `17 8`, or at the start `ann tea 4`.
bool isPacked(std::span<const std::string_view> cells) {
    const std::vector<std::string_view> words = splitAtAny(cells.front(), " ");
    return (words.size() > 2 && parseDecimal(words.back()) && !isWrittenTime(cells.front())) ||
           std::ranges::any_of(cells.first(std::min<std::size_t>(cells.size(), 3)), holdsSeveralValues);
}

DelimiterFit fitOf(const Dialect& dialect, std::string_view sample, bool last) {
    constexpr std::size_t maxLines = 200;
    RecordSplitter splitter(dialect);
    DelimiterFit fit;
    std::map<std::size_t, DelimiterFit::Regular> widths;
    while (fit.seen < maxLines && !sample.empty() &&
           splitter.split(sample, last) == RecordSplitter::Outcome::Complete) {
        const std::span<const std::string_view> cells = splitter.cells();
        const std::size_t lines =
            std::min(splitter.lineBreaks() + (splitter.hasLineEnd() ? 0 : 1), maxLines - fit.seen);
        if (!sample.starts_with("# ") && (cells.size() > 1 || !cells.front().empty())) {
            fit.seen += lines;
        }
        if (cells.size() > 1 && !sample.starts_with("# ")) {
            DelimiterFit::Regular& ofWidth = widths[cells.size()];
            ofWidth.lines += lines;
            ofWidth.numbers += static_cast<std::size_t>(std::ranges::count_if(
                cells, [](std::string_view cell) { return parseDecimal(cell).has_value(); }));
            fit.regular = std::max(fit.regular, ofWidth);
            fit.cut += lines;
            fit.packed += isPacked(cells) ? lines : 0;
        }
        sample.remove_prefix(splitter.length());
    }
    return fit;
}

} // namespace

std::size_t RecordSplitter::afterSpaces(std::string_view text, std::size_t at) const {
    while (at < text.size() && (text[at] == ' ' || (text[at] == '\t' && splitsAtBlanks_))) {
        ++at;
    }
    return at;
}

bool RecordSplitter::endsCell(std::string_view text, std::size_t at) const {
    return at == text.size() || text[at] == '\n' || text[at] == '\r' ||
           (text[at] == '\t' && splitsAtBlanks_) ||
           (text[at] == dialect_.delimiter.front() &&
            (dialect_.delimiter.size() == 1 || text.substr(at).starts_with(dialect_.delimiter)));
}

RecordSplitter::Quote RecordSplitter::takeQuotedCell(std::string_view text) {
    std::size_t closing = text.find('"', at_ + 1);
    while (closing != std::string_view::npos && text.substr(closing + 1).starts_with('"')) {
        closing = text.find('"', closing + 2);
    }
    if (closing == std::string_view::npos) {
        return Quote::Open;
    }
    const std::size_t end = endsCell(text, closing + 1) ? closing + 1 : afterSpaces(text, closing + 1);
    if (!endsCell(text, end)) {
        return Quote::PlainText;
    }
    std::string_view cell = text.substr(at_ + 1, closing - at_ - 1);
    lineBreaks_ += countLineBreaks(cell);
    if (cell.find('"') != std::string_view::npos) {
        std::string& plain = unescaped_.emplace_back();
        for (std::size_t place = 0; place < cell.size(); place += cell[place] == '"' ? 2U : 1U) {
            plain += cell[place];
        }
        cell = plain;
    }
    cells_.push_back(trimmed(cell));
    at_ = end;
    return Quote::Closed;
}

void RecordSplitter::takePlainCell(std::string_view text) {
    const std::size_t start = at_;
    std::size_t end = start;
    while (!endsCell(text, end)) {
        ++end;
    }
    cells_.push_back(trimmed(text.substr(start, end - start)));
    at_ = end;
}

bool RecordSplitter::splitShortLine(std::string_view text) {
    const std::string& delimiter = dialect_.delimiter;
    if (text.size() <= ByteMarks::length || delimiter.size() != 1 || delimiter.front() == ' ') {
        return false;
    }
    const ByteMarks marks = markBytes(text.data(), delimiter.front());
    const std::uint64_t lineEnd = marks.lineEnds & -marks.lineEnds;
    const std::uint64_t line = lineEnd - 1;
    if (lineEnd == 0 || (marks.quotes & line) != 0) {
        return false;
    }
    cells_.clear();
    std::size_t start = 0;
    for (std::uint64_t ends = (marks.delimiters & line) | lineEnd; ends != 0; ends &= ends - 1) {
        const auto end = static_cast<std::size_t>(std::countr_zero(ends));
        cells_.emplace_back(text.data() + start, end - start);
        start = end + 1;
    }
    if ((marks.maybeBlanks & ~marks.delimiters & line) != 0) {
        std::ranges::transform(cells_, cells_.begin(), trimmed);
    }
    at_ = start + (text[start - 1] == '\r' && text[start] == '\n' ? 1 : 0);
    lineBreaks_ = 1;
    hasLineEnd_ = true;
    return true;
}

RecordSplitter::Outcome RecordSplitter::split(std::string_view text, bool last) {
    // Far past a table's limit, and few enough to hold.
    constexpr std::size_t maxCells = 1'000'000;
    cells_.clear();
    unescaped_.clear();
    at_ = 0;
    lineBreaks_ = 0;
    while (true) {
        at_ = afterSpaces(text, at_);
        const bool quoted = dialect_.quotes && at_ < text.size() && text[at_] == '"';
        const Quote quote = quoted ? takeQuotedCell(text) : Quote::PlainText;
        if (quote == Quote::Open) {
            return last ? Outcome::UnclosedQuote : Outcome::NeedsMoreText;
        }
        if (quote == Quote::PlainText) {
            takePlainCell(text);
        }
        if (at_ == text.size() || text[at_] == '\n' || text[at_] == '\r' || cells_.size() > maxCells) {
            break;
        }
        at_ += dialect_.delimiter.size();
    }
    // Two characters are needed to tell `\r` from `\r\n`.
    if (!last && at_ + 1 >= text.size()) {
        return Outcome::NeedsMoreText;
    }
    hasLineEnd_ = at_ < text.size();
    if (hasLineEnd_) {
        at_ += text.substr(at_).starts_with("\r\n") ? 2U : 1U;
        ++lineBreaks_;
    }
    return Outcome::Complete;
}

std::size_t countLineBreaks(std::string_view text) {
    std::size_t breaks = 0;
    char previous = 0;
    for (const char character : text) {
        breaks += character == '\r' || (character == '\n' && previous != '\r') ? 1 : 0;
        previous = character;
    }
    return breaks;
}

Dialect sniffDialect(std::string_view sample, bool last) {
    if (sample.starts_with("sep=") && sample.size() > 4) {
        return {.delimiter = std::string(1, sample[4])};
    }
    Dialect spaces{.delimiter = " "};
    if (sample.starts_with("%%MatrixMarket")) {
        return spaces;
    }
    Dialect best;
    DelimiterFit bestFit;
    for (const char* delimiter : {"\t", "::", ";", ",", "|"}) {
        const Dialect dialect{.delimiter = delimiter};
        const DelimiterFit fit = fitOf(dialect, sample, last);
        // Lists have no common width, but their delimiter is in far more lines than any other.
        if (fit.cut > 2 * bestFit.cut || (fit.regular > bestFit.regular && 2 * fit.cut >= bestFit.cut)) {
            best = dialect;
            bestFit = fit;
        }
    }
    const DelimiterFit spaced = fitOf(spaces, sample, last);
    const bool someLinesLackTabs = spaced.regular.lines == spaced.seen && spaced.seen > bestFit.cut + 1 &&
                                   spaced.regular.numbers > bestFit.regular.numbers;
    const bool mixesTabsAndSpaces = best.delimiter == "\t" && spaced.regular.lines >= bestFit.cut &&
                                    (2 * bestFit.packed > bestFit.cut || someLinesLackTabs);
    // Spaces also stand inside titles and dates, so they must do far better to be the delimiter.
    const bool spacesDoFarBetter =
        spaced.regular.lines > 2 * bestFit.regular.lines &&
        (spaced.cut > 2 * bestFit.cut || 10 * spaced.regular.lines >= 9 * spaced.seen);
    return mixesTabsAndSpaces || spacesDoFarBetter ? spaces : best;
}

} // namespace recscope
