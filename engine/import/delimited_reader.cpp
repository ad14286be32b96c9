#include "engine/import/delimited_reader.h"

#include "engine/text/strings.h"

namespace recscope {

std::optional<Dialect> dialectNamed(std::string_view name) {
    if (name.empty()) {
        return std::nullopt;
    }
    if (name.find_first_of("\"\r\n") != std::string_view::npos) {
        throw UsageError(Text::tr("A delimiter cannot contain a quote or a line break."));
    }
    if (name == "tab" || name == "\\t") {
        return Dialect{"\t"};
    }
    return Dialect{name == "space" ? " " : std::string(name)};
}

DelimitedReader::DelimitedReader(const Source& source, const std::string& encoding,
                                 const std::optional<Dialect>& dialect, Job job)
    : TableReader(source), text_(source, encoding, std::move(job)) {
    constexpr std::size_t sampleSize = 1U << 17U;
    const auto needsMore = [](std::string_view text) {
        return text.size() < sampleSize || (countLineBreaks(text) < 3 && text.size() <= 2 * longestRow);
    };
    while (!text_.isLast() && needsMore(text_.unread())) {
        text_.widen();
    }
    splitter_ = RecordSplitter(dialect ? *dialect : sniffDialect(text_.unread(), text_.isLast()));
}

TableForm DelimitedReader::form() const {
    const std::string& delimiter = splitter_.dialect().delimiter;
    if (delimiter == "\t") {
        return {.delimiter = "tab"};
    }
    return {.delimiter = delimiter == " " ? "space" : delimiter};
}

bool DelimitedReader::split(RecordSplitter& splitter, std::string_view text, std::size_t line) const {
    const RecordSplitter::Outcome outcome = splitter.split(text, text_.isLast());
    if (outcome == RecordSplitter::Outcome::UnclosedQuote) {
        throw source().error(line, Text::tr("a quote opens here and never closes. Is the file truncated?"));
    }
    if (splitter.cells().size() > columnLimit()) {
        throw source().error(line, tooManyColumns(columnLimit()));
    }
    const bool complete = outcome == RecordSplitter::Outcome::Complete;
    if ((complete ? splitter.length() : text.size()) > longestRow) {
        throw source().error(line, Text::tr("%1 Is there an unclosed quote here?").with(rowTooLong()));
    }
    return complete;
}

std::vector<Record> DelimitedReader::preview() {
    RecordSplitter splitter(splitter_.dialect());
    std::vector<Record> records;
    std::size_t line = 1;
    for (std::string_view rest = text_.unread();
         !rest.empty() && records.size() < previewRecords && split(splitter, rest, line);
         rest.remove_prefix(splitter.length())) {
        if (const Cells found = withoutEmptyEnd(splitter.cells()); !found.empty()) {
            records.push_back({line, {found.begin(), found.end()}});
        }
        line += splitter.lineBreaks();
    }
    return records;
}

bool DelimitedReader::next() {
    if (!splitter_.splitShortLine(text_.unread()) || splitter_.cells().back().empty()) {
        return nextOfAnyForm();
    }
    setPlainRecord(text_.line(), splitter_.cells());
    text_.pass(splitter_.length(), 1);
    return true;
}

bool DelimitedReader::nextOfAnyForm() {
    while (!text_.isLast() || !text_.unread().empty()) {
        if (!split(splitter_, text_.unread(), text_.line())) {
            text_.widen();
            continue;
        }
        setRecord(text_.line(), splitter_.cells());
        text_.pass(splitter_.length(), splitter_.lineBreaks());
        if (!cells().empty()) {
            return true;
        }
    }
    return false;
}

/// Prose hardly ever has three whole lines in a row with the table's width, each with a bare number.
bool DelimitedReader::seemsToHoldRows(std::string_view text, std::size_t tableWidth) const {
    const std::vector<std::string_view> lines = splitAtAny(text, "\r\n");
    RecordSplitter plain({splitter_.dialect().delimiter, false});
    return tableWidth > 2 && lines.size() >= 5 &&
           std::all_of(lines.begin() + 1, lines.end() - 1, [&](std::string_view row) {
               plain.split(row, true);
               return plain.cells().size() == tableWidth &&
                      std::ranges::any_of(
                          plain.cells(), [](std::string_view each) { return parseNumber(each).has_value(); });
           });
}

std::optional<Text> DelimitedReader::fault(std::size_t tableWidth) const {
    if (spansLines() && std::ranges::any_of(cells(), [&](std::string_view text) {
            return seemsToHoldRows(text, tableWidth);
        })) {
        return Text::tr("a quote opens here and encloses %1 lines that look like rows. Remove the quote, or "
                        "double it.")
            .with(splitter_.lineBreaks());
    }
    if (width() < tableWidth) {
        return (splitter_.hasLineEnd()
                    ? Text::tr("this row has only %1 of the %2 columns.")
                    : Text::tr("the file ends after %1 of this row's %2 columns, so it looks truncated."))
            .with(width(), tableWidth);
    }
    if (cells().size() > tableWidth) {
        return Text::tr("this row has %1 columns, but the table has %2.").with(cells().size(), tableWidth);
    }
    return std::nullopt;
}

} // namespace recscope
