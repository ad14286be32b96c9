#include "engine/import/row_layout.h"

#include "engine/import/cell_values.h"
#include "engine/import/header_lines.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

/// Leaves out the titles and comments above a table whose header, if it has one, was not recognised.
Records withoutPreamble(Records records, const TableForm& form) {
    const auto isPreamble = [&](const Record& record) {
        // A row whose last cell is empty is short too, but its ids come again.
        const auto sharesId = [&](const Record& other) {
            return other.cells.size() > record.cells.size() && record.cells.size() > 1 &&
                   (other.cells[0] == record.cells[0] || other.cells[1] == record.cells[1]) &&
                   !record.cells[0].empty();
        };
        const bool rowLike = std::ranges::any_of(std::span(record.cells).subspan(1), isValue) ||
                             std::ranges::any_of(records, sharesId);
        return withoutComments({&record, 1}, form).empty() || record.cells.size() < 2 ||
               (!rowLike && record.cells.size() < records[records.size() / 2].cells.size());
    };
    return {std::ranges::find_if_not(records, isPreamble), records.end()};
}

/// A first record with a known name, or with plain words above numbers or numbered ids.
bool startsWithHeader(Records records, const ColumnChoices& choices) {
    const Record& first = records.front();
    for (const Role role : {Role::User, Role::Item, Role::Rating, Role::Timestamp}) {
        if (choices.names(first, role) && std::ranges::none_of(first.cells, isValue)) {
            return true;
        }
    }
    for (std::size_t column = 0; column < first.cells.size() && records.size() > 1; ++column) {
        const bool numberedIds = std::ranges::none_of(first.cells, hasDigit) &&
                                 std::ranges::all_of(records.subspan(1), [&](const Record& record) {
                                     return column < record.cells.size() && hasDigit(record.cells[column]);
                                 });
        if (!isMissing(first.cells[column]) &&
            (numberedIds || mostPass(records.subspan(1), column, isValue))) {
            return std::ranges::none_of(first.cells, isValue);
        }
    }
    return false;
}

void refuseMarkup(const Record& first, const Source& source) {
    if (const std::string& start = first.cells.front();
        (start.starts_with('<') && !isMissing(start)) || start.starts_with("{'")) {
        throw source.error(
            first.line,
            Text::tr(
                "this looks like markup or Python literals rather than a table. Save it as CSV or JSON."));
    }
}

/// R leaves the column of row numbers out of the header.
bool lacksNameOfIndex(const Record& header, Records rows) {
    std::size_t number = 0;
    return rows.size() > 1 && std::ranges::all_of(rows, [&](const Record& row) {
               return row.cells.size() == header.cells.size() + 1 &&
                      row.cells.front() == std::to_string(++number);
           });
}

/// Whether a first row might as well be a header.
bool couldBeHeader(const Record& first) {
    return std::ranges::none_of(first.cells, isValue) || (first.cells.size() > 2 && first.cells[0] == "0" &&
                                                          first.cells[1] == "1" && first.cells[2] == "2");
}

/// The widest row that is not a rare exception, since a last cell may be empty.
std::size_t usualWidth(Records rows) {
    std::vector<std::size_t> widths(rows.size());
    std::ranges::transform(rows, widths.begin(), [](const Record& record) { return record.cells.size(); });
    std::ranges::sort(widths);
    return std::max(widths[widths.size() * 3 / 4], rows.front().cells.size());
}

/// Gives a header one name for each column of its rows.
Record namesAbove(Record header, Records rows, const TableForm& form) {
    if (form.delimiter == "space" && header.cells.front().size() == 1 &&
        withoutComments({&header, 1}, form).empty() && !rows.empty() &&
        rows.front().cells.size() + 1 == header.cells.size()) {
        // The mark of a comment, as in `# user item`.
        header.cells.erase(header.cells.begin());
    } else if (lacksNameOfIndex(header, rows)) {
        header.cells.emplace(header.cells.begin());
    }
    return header;
}

enum class Start { Names, Placeholders, Row };

/// The records from the table's first on, and what that one is.
std::pair<Records, Start> findStart(Records preview, const TableForm& form, const ColumnChoices& choices,
                                    Header header, const Source& source) {
    if (form.kind == TableForm::Kind::Json || form.layout != Layout::Rows) {
        return {preview, Start::Names};
    }
    if (const std::optional<Records> entries = matrixMarketEntries(preview, source)) {
        return {*entries, Start::Row};
    }
    refuseMarkup(preview.front(), source);
    const auto named = std::ranges::find_if(preview, [&](const Record& record) {
        return header != Header::No && record.cells.size() > 1 && !parseDigits(record.cells.front()) &&
               choices.namesUser(record) && choices.names(record, Role::Item);
    });
    const Records rows =
        named != preview.end() ? Records(named, preview.end()) : withoutPreamble(preview, form);
    if (rows.empty()) {
        throw source.error(
            preview.front().line,
            Text::tr("each row needs a user and an item, but this file has only one column."),
            Text::tr(
                "If the delimiter is not a comma, a semicolon, a tab or spaces, give it with --delimiter."));
    }
    if (form.kind == TableForm::Kind::Delimited && rows.front().cells.front().starts_with("{\"")) {
        throw source.error(rows.front().line,
                           Text::tr("this is JSON, but the lines above it are not. Remove them."));
    }
    if (header == Header::No) {
        return {rows, Start::Row};
    }
    // Columns may be chosen by names such as V1 too.
    const bool areChosenByName = named != preview.end() || (header == Header::Yes && choices.has(Role::User));
    if (!areChosenByName && !choices.names(rows.front(), Role::User) && startsWithPlaceholders(rows, form)) {
        return {rows, Start::Placeholders};
    }
    return {rows, areChosenByName || header == Header::Yes || startsWithHeader(rows, choices) ? Start::Names
                                                                                              : Start::Row};
}

} // namespace

std::optional<std::size_t> RowLayout::column(Role role) const {
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? std::nullopt : std::optional<std::size_t>(found - roles.begin());
}

std::optional<std::size_t> RowLayout::userColumn() const {
    const std::optional<std::size_t> group =
        column(Role::Session) ? column(Role::Session) : column(Role::Basket);
    return column(Role::User) ? column(Role::User) : group;
}

Text RowLayout::columnName(std::size_t column) const {
    return recscope::columnName(header, column);
}

bool RowLayout::hasQuantities() const {
    const std::optional<std::size_t> count = column(Role::Count);
    return count &&
           (column(Role::Basket) || (*count < header.cells.size() && isNamedQuantity(header.cells[*count])));
}

bool RowLayout::isRow(const TableReader& reader) const {
    return reader.line() >= firstLine && !repeatsHeader(reader.cells(), header);
}

bool RowLayout::mostly(std::size_t column, bool (*test)(std::string_view)) const {
    return mostPass(sample, column, test);
}

bool RowLayout::hasValues(std::size_t column) const {
    return mostly(column, [](std::string_view) { return true; });
}

RowLayout findTable(TableReader& reader, const ColumnChoices& choices, Header header) {
    const std::vector<Record> preview = reader.preview();
    const TableForm form = reader.form();
    if (preview.empty()) {
        throw reader.source().error(Text::tr("the file has no rows."));
    }
    auto [rows, start] = findStart(preview, form, choices, header, reader.source());
    RowLayout layout{.firstLine = rows.front().line};
    if (form.sheets.size() > 1) {
        layout.notes.push_back(Text::tr("Read the sheet \"%1\" (the workbook has %2 sheets).")
                                   .with(form.sheet, form.sheets.size()));
    }
    if (!form.note.empty()) {
        layout.notes.push_back(form.note);
    }
    if (const std::size_t above = preview.size() - rows.size(); above > 0) {
        layout.notes.push_back(counted(above, Text::tr("Skipped %1 line above the table."),
                                       Text::tr("Skipped %1 lines above the table.")));
    }
    if (start != Start::Row) {
        const Records under = withoutTypeLines(rows.subspan(1));
        Record names = namesAbove(rows.front(), under, form);
        layout.firstLine = rows[rows.size() - under.size() - 1].line + 1;
        layout.roles.resize(names.cells.size(), Role::None);
        if (start == Start::Placeholders) {
            layout.hasIndex = namesIndex(names.cells.front());
            layout.notes.push_back(Text::tr("Line %1 contains only column numbers and was skipped.")
                                       .with(std::to_string(names.line)));
        } else {
            layout.header = std::move(names);
        }
        rows = under;
    } else {
        layout.roles.resize(usualWidth(rows), Role::None);
        if (header == Header::FromData && couldBeHeader(rows.front())) {
            layout.notes.push_back(
                Text::tr("Line %1 (%2) was read as data, not as a header.")
                    .with(std::to_string(rows.front().line), commaSeparated(rows.front().cells)));
        }
    }
    layout.sample.assign(rows.begin(), rows.end());
    return layout;
}

void RowLayout::give(std::size_t column, Role role, const Source& source) {
    if (roles[column] != Role::None) {
        throw source.error(Text::tr("%1 has two roles.").with(columnName(column)),
                           Text::tr("Correct --columns."));
    }
    roles[column] = role;
}

void RowLayout::tryTo(const std::function<void()>& step) {
    try {
        step();
    } catch (const Error& error) {
        ambiguity = ambiguity.value_or(error);
    }
}

} // namespace recscope
