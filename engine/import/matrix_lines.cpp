#include "engine/import/matrix_lines.h"

#include "engine/import/cell_values.h"
#include "engine/import/column_names.h"
#include "engine/import/rating_meaning.h"
#include "engine/text/strings.h"

namespace recscope {
namespace {

/// From so many columns on, a table is unlikely to have a role for each.
constexpr std::size_t manyColumns = 8;

bool isBlankCell(std::string_view cell) {
    return isMissing(cell) || cell == "-" || cell == "?" || cell == ".";
}

std::string_view withTickAsOne(std::string_view cell) {
    return cell == "x" || cell == "X" || cell == "✓" ? "1" : cell;
}

/// What a pivot table adds below and beside its cells.
bool isMargin(std::string_view id) {
    return id == "All" || isRuleOrTotal(id);
}

bool namesIds(std::string_view name) {
    return nameFit(name, Role::User) > 0 || nameFit(name, Role::Item) > 0 || nameFit(name, Role::Id) > 0;
}

/// The items' ids may be numbers, as the ratings are.
bool headsMatrix(const Record& first, Records rows) {
    const std::string& corner = first.cells.front();
    const std::span<const std::string> names = std::span(first.cells).subspan(1);
    if (std::ranges::any_of(names, [](const std::string& name) {
            return !isBlankCell(name) && !parseRating(withTickAsOne(name));
        })) {
        return true;
    }
    const auto notRising = [](const std::string& left, const std::string& right) {
        return !parseDigits(left) || parseDigits(left) >= parseDigits(right);
    };
    const bool rises = std::ranges::adjacent_find(names, notRising) == names.end();
    return namesIds(corner) || (rises && names.size() >= manyColumns) ||
           (std::ranges::none_of(names, isBlankCell) && !hasDigit(corner) &&
            (corner.empty() ? cellsDiffer(rows, 0) : mostPass(rows, 0, hasDigit)));
}

} // namespace

bool MatrixLines::Form::holdsValues(std::size_t column) const {
    return column != idColumn && (column > 0 || !hasIndex) &&
           (header.cells.empty() || (column < header.cells.size() && !isMargin(header.cells[column])));
}

std::string_view MatrixLines::Form::corner() const {
    return idColumn && !header.cells.empty() ? std::string_view(header.cells[*idColumn]) : "";
}

std::optional<Text> MatrixLines::Form::unfold(const TableReader& line, std::optional<float> none,
                                              Unfolding::Rows& rows) const {
    const Cells cells = line.cells();
    // Spreadsheets may leave out the empty cells at the end of a row.
    const bool mayBeShort = cells.size() < header.cells.size() && !line.endsInCell();
    std::optional<Text> fault =
        line.fault(header.cells.empty() || mayBeShort ? cells.size() : header.cells.size());
    const std::string id =
        idColumn ? std::string(line.cell(*idColumn)) : std::to_string(line.line() - header.line);
    if (fault || isMargin(id) || repeatsHeader(cells, header)) {
        return fault;
    }
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (!isBlankCell(cells[column]) && (!none || parseRating(cells[column]) != none) &&
            holdsValues(column)) {
            rows.push_back(
                {id,
                 header.cells.empty() ? std::to_string(idColumn ? column : column + 1) : header.cells[column],
                 std::string(withTickAsOne(cells[column]))});
        }
    }
    return std::nullopt;
}

MatrixLines::MatrixLines(Records records, Header header)
    : rows_(std::ranges::find_if(records, [](const Record& line) { return line.cells.size() > 1; }),
            records.end()) {
    if (!rows_.empty() && header != Header::No) {
        findHeader(header);
    }
    for (const Record& row : rows_) {
        width_ = std::max(width_, row.cells.size());
    }
    findIds();
    width_ = form_.header.cells.empty() ? width_ : form_.header.cells.size();
}

void MatrixLines::findHeader(Header header) {
    // A line that groups the columns may stand above their names.
    if (rows_.size() > 1 && rows_[1].cells.size() > 1 && namesIds(rows_[1].cells[0]) &&
        !namesIds(rows_[0].cells[0])) {
        rows_ = rows_.subspan(1);
    }
    if (header == Header::Yes || headsMatrix(rows_.front(), rows_.subspan(1))) {
        form_.header = rows_.front();
        rows_ = rows_.subspan(1);
        // pandas may name the columns in the corner, and the rows on a line of its own.
        if (!rows_.empty() && rows_.front().cells.size() == 1 && namesIds(rows_.front().cells[0])) {
            form_.header.cells[0] = rows_.front().cells[0];
            rows_ = rows_.subspan(1);
        }
    }
}

void MatrixLines::findIds() {
    std::vector<std::string>& names = form_.header.cells;
    const auto user = std::ranges::find_if(
        names, [](const std::string& name) { return nameFit(name, Role::User) > weakFit; });
    if (user != names.end() && !namesIds(names[0])) {
        form_.idColumn = user - names.begin();
        form_.hasIndex = namesIndex(names[0]);
    } else if (!names.empty() && (namesIndex(names[0]) || namesIds(names[0]))) {
        form_.idColumn = 0;
    } else if (cellsDiffer(rows_, 0)) {
        form_.idColumn = 0;
        // R writes no name above the ids.
        if (!names.empty() && width_ == names.size() + 1) {
            names.emplace(names.begin());
        }
    }
}

MatrixLines::Values MatrixLines::values() const {
    Values values;
    for (const Record& row : rows_) {
        std::size_t blanks = 0;
        for (std::size_t column = 0; column < row.cells.size() && !isMargin(row.cells[0]); ++column) {
            if (!form_.holdsValues(column)) {
                continue;
            }
            if (isBlankCell(row.cells[column])) {
                ++blanks;
            } else if (const std::optional<float> number = parseRating(withTickAsOne(row.cells[column]))) {
                values.numbers.push_back(*number);
                values.holes += std::exchange(blanks, 0);
            } else {
                ++values.others;
            }
        }
        values.hasShortRows = values.hasShortRows || blanks > 0 || row.cells.size() < width_;
    }
    return values;
}

Likeness MatrixLines::likeness() const {
    const Values found = values();
    const auto isTime = [](float number) { return number > 1e7F; };
    // One bad cell is an error later on. A column of words has one in each row.
    if (rows_.size() < 2 || width_ < (form_.idColumn ? 4U : 3U) || 4 * found.others > rows_.size() ||
        found.numbers.empty() || std::ranges::any_of(found.numbers, isTime)) {
        return Likeness::No;
    }
    const bool isFull = found.holes == 0 && !found.hasShortRows;
    const std::size_t gaps =
        isFull ? static_cast<std::size_t>(std::ranges::count(found.numbers, 0.0F)) : found.holes;
    const bool isSparse = 8 * gaps >= found.numbers.size() + found.holes;
    const bool isOnOneScale = std::ranges::all_of(
        found.numbers, [](float number) { return std::abs(number) <= 10 || number == 99; });
    const std::vector<std::string>& names = form_.header.cells;
    const bool isHeaded = !names.empty() && form_.idColumn && cellsDiffer(rows_, *form_.idColumn);
    // A narrow table with an index, and columns that have no names.
    if (isHeaded && isFull && width_ < manyColumns - 1 && namesIndex(names[0]) &&
        (names[1] == "0" || names[1] == "V1")) {
        return Likeness::No;
    }
    if (isHeaded && isSparse && isOnOneScale &&
        (form_.corner().empty() || nameFit(form_.corner(), Role::User) > 0)) {
        return Likeness::Certain;
    }
    // In a table of interactions, the second column would be the item, and have no gaps.
    const bool lacksItems = std::ranges::any_of(rows_, [](const Record& row) {
        return row.cells.size() < 2 || isBlankCell(row.cells[1]) || parseRating(row.cells[1]) == 0;
    });
    const bool isLikely =
        (isSparse && (isHeaded || (lacksItems && isOnOneScale))) ||
        (isOnOneScale && (isFull || found.holes > 0) && (width_ >= manyColumns || isHeaded));
    return isLikely ? Likeness::Likely : Likeness::No;
}

Unfolding MatrixLines::unfolding(const std::string& unratedOption) const {
    const Values found = values();
    std::optional<float> none = meaningOf(found.numbers, unratedOption).unrated;
    if (!none && unratedOption.empty() && found.holes == 0 && !found.hasShortRows) {
        none = 0;
    }
    const bool rowsAreItems = nameFit(form_.corner(), Role::Item) > 0;
    const auto unfold = [form = form_, none, rowsAreItems](const TableReader& line, Unfolding::Rows& rows) {
        std::optional<Text> fault = form.unfold(line, none, rows);
        for (std::size_t row = 0; rowsAreItems && row < rows.size(); ++row) {
            std::swap(rows[row][0], rows[row][1]);
        }
        return fault;
    };
    std::vector<Text> notes{
        rowsAreItems
            ? Text::tr("Read the table as a matrix with a row for each item and a column for each user.")
            : Text::tr("Read the table as a matrix with a row for each user and a column for each item.")};
    if (!form_.idColumn) {
        notes.push_back(Text::tr("The users have no ids, so they were numbered by line."));
    }
    if (form_.header.cells.empty()) {
        notes.push_back(Text::tr("There is no header, so the items were numbered by column."));
    }
    if (none && std::ranges::count(found.numbers, *none) > 0) {
        notes.push_back(Text::tr("Cells containing %1 do not count as interactions.").with(*none));
    }
    return {.names = {"user", "item", "rating"},
            .firstLine = rows_.empty() ? form_.header.line + 1 : rows_.front().line,
            .unfold = unfold,
            .note = Text::joined(notes, " "),
            .layout = Layout::Matrix};
}

} // namespace recscope
