#include "engine/import/table_reader.h"

#include "engine/import/delimited_reader.h"
#include "engine/import/json_reader.h"
#include "engine/import/workbook_reader.h"

namespace recscope {

Cells withoutEmptyEnd(Cells cells) {
    while (!cells.empty() && cells.back().empty()) {
        cells = cells.first(cells.size() - 1);
    }
    return cells;
}

Text rowTooLong() {
    return Text::tr("this row is longer than the limit of 4 MiB.");
}

Text tooManyColumns(std::size_t limit) {
    return Text::tr("this row exceeds the limit of %1 columns.").with(limit);
}

void TableReader::setRecord(std::size_t line, Cells cells) {
    line_ = line;
    cells_ = withoutEmptyEnd(cells);
    isPlain_ = false;
}

bool GridReader::parseNonEmpty(Parsed& parsed) {
    std::vector<std::string>& texts = parsed.record.cells;
    do {
        texts.clear();
        parsed.fault.reset();
        parsed.arrays.clear();
        if (!parse(parsed)) {
            return false;
        }
        while (!texts.empty() && texts.back().empty()) {
            texts.pop_back();
        }
    } while (texts.empty() && !parsed.fault);
    return true;
}

std::vector<Record> GridReader::preview() {
    std::size_t bytes = 0;
    std::vector<Record> records;
    for (std::size_t place = 0; place < previewRecords && bytes < 2 * longestRow; ++place) {
        if (place == previewed_.size() && !parseNonEmpty(previewed_.emplace_back())) {
            previewed_.pop_back();
            break;
        }
        if (!previewed_[place].fault) {
            for (const std::string& text : records.emplace_back(previewed_[place].record).cells) {
                bytes += text.size();
            }
        }
    }
    return records;
}

bool GridReader::next() {
    if (!previewed_.empty()) {
        current_ = std::move(previewed_.front());
        previewed_.pop_front();
    } else if (!parseNonEmpty(current_)) {
        return false;
    }
    views_.assign(current_.record.cells.begin(), current_.record.cells.end());
    setRecord(current_.record.line, views_);
    return true;
}

std::unique_ptr<TableReader> openTable(const Source& source, const ImportOptions& options, const Job& job,
                                       Reading reading) {
    if (isWorkbook(source)) {
        return openWorkbook(source, options.sheet, job);
    }
    if (!options.sheet.empty()) {
        throw source.error(Text::tr("this is not a workbook, so it has no sheet \"%1\".").with(options.sheet),
                           Text::tr("Leave out --sheet."));
    }
    const std::string encoding = options.encodingOr("UTF-8");
    if (options.delimiter.empty() && startsAsJson(source, encoding)) {
        return openJson(source, options, reading, job);
    }
    return std::make_unique<DelimitedReader>(source, encoding, dialectNamed(options.delimiter), job);
}

} // namespace recscope
