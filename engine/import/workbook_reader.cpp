#include "engine/import/workbook_reader.h"

#include "engine/import/workbook.h"
#include "engine/import/xml_part.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

/// Of a reference such as `AB12`, from 0.
std::size_t columnOfReference(std::string_view reference) {
    std::size_t number = 0;
    for (const char letter : reference.substr(0, 4)) {
        if (letter < 'A' || letter > 'Z') {
            break;
        }
        number = number * 26 + static_cast<std::size_t>(letter - 'A') + 1;
    }
    return std::max<std::size_t>(number, 1) - 1;
}

std::vector<std::string> sheetNames(const Workbook& book) {
    std::vector<std::string> names(book.sheets().size());
    std::ranges::transform(book.sheets(), names.begin(), &Workbook::Sheet::name);
    return names;
}

class SheetReader final : public GridReader {
public:
    SheetReader(std::shared_ptr<const Workbook> book, const Workbook::Sheet& sheet, const Job& job)
        : GridReader(sheet.part),
          book_(std::move(book)),
          name_(sheet.name),
          xml_(sheet.part,
               {[this](const XmlElement& element) { open(element); },
                [this](std::string_view name) { close(name); },
                [this](std::string_view text) { append(text); }},
               job) {}

    [[nodiscard]] TableForm form() const override {
        return {.kind = TableForm::Kind::Workbook,
                .sheets = sheetNames(*book_),
                .sheet = name_,
                .countsFrom1904 = book_->countsFrom1904()};
    }

private:
    struct OpenCell {
        std::size_t column = 0;
        std::string type;
        std::size_t style = 0;
        std::string value;
        bool hasFormula = false;
    };

    bool parse(Parsed& parsed) override {
        target_ = &parsed.record;
        return xml_.parse();
    }

    void open(const XmlElement& element) {
        if (element.name == "c") {
            const std::string_view reference = element.attribute("r");
            cell_ = {reference.empty() ? nextColumn_ : columnOfReference(reference),
                     std::string(element.attribute("t")), countIn(element.attribute("s"))};
            nextColumn_ = cell_.column + 1;
        } else if (element.name == "row") {
            row_ = std::max(row_ + 1, countIn(element.attribute("r")));
            nextColumn_ = rowBytes_ = 0;
        }
        cell_.hasFormula = cell_.hasFormula || element.name == "f";
        inPronunciation_ = inPronunciation_ || element.name == "rPh";
        inValue_ = (element.name == "v" || element.name == "t") && !inPronunciation_;
    }

    void append(std::string_view text) {
        if (inValue_ && cell_.value.append(text).size() > longestRow) {
            throw source().error(row_, rowTooLong());
        }
    }

    void close(std::string_view name) {
        inValue_ = false;
        inPronunciation_ = inPronunciation_ && name != "rPh";
        if (name == "c") {
            takeCell();
        } else if (name == "row") {
            target_->line = row_;
            xml_.pause();
        }
    }

    void takeCell() {
        if (cell_.hasFormula && cell_.value.empty() && cell_.type != "str") {
            throw source().error(row_, Text::tr("a formula was saved without its value. Open the workbook in "
                                                "a spreadsheet program and save it again."));
        }
        std::optional<std::string> text = book_->cellText(cell_.type, cell_.style, cell_.value);
        if (!text) {
            throw source().error(row_, Text::tr("the workbook is damaged: the text of a cell is missing."));
        }
        if (text->empty()) {
            return;
        }
        rowBytes_ += text->size();
        if (cell_.column >= maxColumns || rowBytes_ > longestRow) {
            throw source().error(row_, rowBytes_ > longestRow ? rowTooLong() : tooManyColumns());
        }
        target_->cells.resize(std::max(target_->cells.size(), cell_.column + 1));
        target_->cells[cell_.column] = std::move(*text);
    }

    std::shared_ptr<const Workbook> book_;
    std::string name_;
    XmlPart xml_;
    Record* target_ = nullptr;
    OpenCell cell_;
    std::size_t row_ = 0;
    std::size_t nextColumn_ = 0;
    std::size_t rowBytes_ = 0;
    bool inValue_ = false;
    bool inPronunciation_ = false;
};

bool holdsTable(TableReader& reader) {
    return std::ranges::count_if(reader.preview(), [](const Record& record) {
               return std::ranges::count_if(record.cells,
                                            [](const std::string& cell) { return !cell.empty(); }) > 1;
           }) > 0;
}

} // namespace

std::unique_ptr<TableReader> openWorkbook(const Source& source, const std::string& sheet, const Job& job) {
    const auto book = std::make_shared<const Workbook>(source, job);
    const std::vector<Workbook::Sheet>& sheets = book->sheets();
    if (sheet.empty()) {
        for (const Workbook::Sheet& each : sheets) {
            if (auto reader = each.hidden ? nullptr : std::make_unique<SheetReader>(book, each, job);
                reader && holdsTable(*reader)) {
                return reader;
            }
        }
        throw source.error(Text::tr("the file has no rows: no sheet contains a table."));
    }
    const auto named = std::ranges::find(sheets, caseFolded(trimmed(sheet)),
                                         [](const Workbook::Sheet& each) { return caseFolded(each.name); });
    const std::size_t number = std::ranges::all_of(sheet, isDigit) ? countIn(sheet) : 0;
    if (named == sheets.end() && (number == 0 || number > sheets.size())) {
        throw source.error(Text::tr("it has no sheet \"%1\". Its sheets are %2.")
                               .with(sheet, commaSeparated(sheetNames(*book))),
                           Text::tr("Give one with --sheet."));
    }
    return std::make_unique<SheetReader>(book, named != sheets.end() ? *named : sheets[number - 1], job);
}

} // namespace recscope
