#include "engine/import/delimited_reader.h"

#include <utility>

namespace recscope {
namespace {

Cells withoutEmptyEnd(Cells cells) {
    while (!cells.empty() && cells.back().empty()) {
        cells = cells.first(cells.size() - 1);
    }
    return cells;
}

} // namespace

DelimitedReader::DelimitedReader(Source source, const std::string& encoding,
                                 const std::optional<Dialect>& dialect, Job job)
    : source_(std::move(source)), job_(std::move(job)), stream_(source_, encoding) {
    constexpr std::size_t sampleSize = 1U << 17U;
    while (!ended_ &&
           (text_.size() < sampleSize || (countLineBreaks(text_) < 3 && text_.size() <= longestRow))) {
        readMore();
    }
    splitter_ = RecordSplitter(dialect ? *dialect : sniffDialect(text_, ended_));
    if (!ended_ && countLineBreaks(text_) == 0) {
        next(); // Throws, naming the limit.
    }
}

void DelimitedReader::readMore() {
    job_.report(stream_.shareRead());
    text_.erase(0, std::exchange(position_, 0));
    const std::size_t start = text_.size();
    const TextStream::State state = stream_.read(text_);
    ended_ = state == TextStream::State::Ended;
    if (const std::size_t zero = text_.find('\0', start); zero != std::string::npos) {
        throw source_.error(
            nextLine_ + countLineBreaks(unread().substr(0, zero)),
            Text::tr("this is not a text file, or it is UTF-16 without a byte-order mark (then "
                     "give --encoding utf-16le)."));
    }
    if (state == TextStream::State::Invalid) {
        throw source_.error(
            nextLine_ + countLineBreaks(unread()),
            Text::tr("these bytes are not %1 text. If this is a text file, save it as UTF-8, or name "
                     "its encoding with --encoding (such as windows-1252 or gbk).")
                .with(stream_.encoding()));
    }
}

std::vector<Record> DelimitedReader::preview() const {
    constexpr std::size_t mostRecords = 200;
    RecordSplitter splitter(splitter_.dialect());
    std::vector<Record> records;
    std::size_t line = 1;
    for (std::string_view rest = text_; !rest.empty() && records.size() < mostRecords;) {
        const RecordSplitter::Outcome outcome = splitter.split(rest, ended_);
        if (outcome == RecordSplitter::Outcome::UnclosedQuote) {
            throw source_.error(line,
                                Text::tr("a quote opens here and never closes. Is the file cut short?"));
        }
        if (outcome != RecordSplitter::Outcome::Complete) {
            break;
        }
        if (const Cells cells = withoutEmptyEnd(splitter.cells()); !cells.empty()) {
            records.push_back({line, {cells.begin(), cells.end()}});
        }
        line += splitter.lineBreaks();
        rest.remove_prefix(splitter.length());
    }
    return records;
}

bool DelimitedReader::next() {
    while (!ended_ || !unread().empty()) {
        line_ = nextLine_;
        const RecordSplitter::Outcome outcome = splitter_.split(unread(), ended_);
        if (outcome == RecordSplitter::Outcome::UnclosedQuote) {
            throw error(Text::tr("a quote opens here and never closes. Is the file cut short?"));
        }
        const bool complete = outcome == RecordSplitter::Outcome::Complete;
        if ((complete ? splitter_.length() : unread().size()) > longestRow) {
            throw error(Text::tr(
                "this row is longer than the limit of 4 MiB. Does a quote open here and not close?"));
        }
        if (width() > mostColumns) {
            throw error(Text::tr("this row has more than the limit of %1 columns.").with(mostColumns));
        }
        if (!complete) {
            readMore();
            continue;
        }
        position_ += splitter_.length();
        nextLine_ += splitter_.lineBreaks();
        cells_ = withoutEmptyEnd(splitter_.cells());
        if (!cells_.empty()) {
            return true;
        }
    }
    return false;
}

} // namespace recscope
