#include "engine/import/row_layout.h"

#include "engine/import/cell_values.h"
#include "engine/text/strings.h"

#include <algorithm>

namespace recscope {
namespace {

using Records = std::span<const Record>;

bool isValue(std::string_view cell) {
    return parseRating(cell) || parseTime(cell).any();
}

/// Whether at least half of the cells in this column that are not missing pass. One bad cell is an error
/// later on.
template <typename Test>
bool mostPass(Records records, std::size_t column, Test test) {
    int passed = 0;
    int failed = 0;
    for (const Record& record : records) {
        if (column < record.cells.size() && !isMissing(record.cells[column])) {
            ++(test(record.cells[column]) ? passed : failed);
        }
    }
    return passed > 0 && passed >= failed;
}

/// Leaves out the titles and comments above a table whose header, if it has one, was not recognised.
Records withoutPreamble(Records records) {
    const auto isPreamble = [&](const Record& record) {
        const bool rowLike = std::ranges::any_of(std::span(record.cells).subspan(1), isValue);
        return record.cells.front().starts_with("# ") || record.cells.size() < 2 ||
               (!rowLike && record.cells.size() < records[records.size() / 2].cells.size());
    };
    return {std::ranges::find_if_not(records, isPreamble), records.end()};
}

bool hasDigit(std::string_view cell) {
    return std::ranges::any_of(cell, isDigit);
}

/// pandas heads columns that have no names 0, 1, 2. Above ids that are numbers too, that could be a row.
bool startsWithColumnNumbers(Records records) {
    const std::vector<std::string>& first = records.front().cells;
    bool outOfPlace = false;
    for (std::size_t column = 0; column < first.size(); ++column) {
        if (first[column] != std::to_string(column)) {
            return false;
        }
        outOfPlace = outOfPlace || mostPass(records.subspan(1), column, [](std::string_view cell) {
                         return !parseRating(cell) || looksLikeTime(cell);
                     });
    }
    return outOfPlace;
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
    if (const std::string& start = first.cells.front(); start.starts_with('<') || start.starts_with("{'")) {
        throw source.error(first.line,
                           Text::tr("this looks like markup or Python's own notation, and not like a "
                                    "table. Save it as CSV or JSON."));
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

} // namespace

std::optional<std::size_t> RowLayout::column(Role role) const {
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? std::nullopt : std::optional<std::size_t>(found - roles.begin());
}

Text RowLayout::columnName(std::size_t column) const {
    const bool named = column < header.cells.size() && !header.cells[column].empty();
    return named ? Text::tr("\"%1\"").with(header.cells[column]) : Text::tr("column %1").with(column + 1);
}

bool RowLayout::isRow(const TableReader& reader) const {
    return reader.line() >= firstLine && !repeatsHeader(reader.cells(), header);
}

bool RowLayout::mostly(std::size_t column, bool (*test)(std::string_view)) const {
    return mostPass(sample, column, test);
}

RowLayout findTable(TableReader& reader, const ColumnChoices& choices, Header header) {
    const std::vector<Record> preview = reader.preview();
    const TableForm form = reader.form();
    if (preview.empty()) {
        throw reader.source().error(Text::tr("the file has no rows."));
    }
    auto namedHeader = preview.begin();
    if (form.kind != TableForm::Kind::Json) {
        refuseMarkup(preview.front(), reader.source());
        namedHeader = std::ranges::find_if(preview, [&](const Record& record) {
            return header != Header::No && record.cells.size() > 1 && choices.names(record, Role::User) &&
                   choices.names(record, Role::Item);
        });
    }
    const bool isNamed = namedHeader != preview.end();
    Records rows = isNamed ? Records(namedHeader, preview.end()) : withoutPreamble(preview);
    if (rows.empty()) {
        throw reader.source().error(
            preview.front().line,
            Text::tr("a row needs a user and an item, and this file has only one column."),
            Text::tr("If something other than a comma, a semicolon, a tab or spaces separates them, give it "
                     "with --delimiter."));
    }
    if (header == Header::FromData && !isNamed && rows.size() > 1 && startsWithColumnNumbers(rows)) {
        rows = rows.subspan(1);
    }
    if (form.kind == TableForm::Kind::Delimited && rows.front().cells.front().starts_with("{\"")) {
        throw reader.source().error(rows.front().line,
                                    Text::tr("this is JSON, but the lines above it are not. Remove them."));
    }
    RowLayout layout{.firstLine = rows.front().line};
    if (form.sheets.size() > 1) {
        layout.notes.push_back(
            Text::tr("Read the sheet \"%1\", of %2.").with(form.sheet, form.sheets.size()));
    }
    if (const std::size_t above = preview.size() - rows.size(); above > 0) {
        layout.notes.push_back(counted(above, Text::tr("Skipped %1 line above the table."),
                                       Text::tr("Skipped %1 lines above the table.")));
    }
    if (isNamed || header == Header::Yes || (header == Header::FromData && startsWithHeader(rows, choices))) {
        layout.header = rows.front();
        layout.firstLine = layout.header.line + 1;
        rows = rows.subspan(1);
        if (lacksNameOfIndex(layout.header, rows)) {
            layout.header.cells.emplace(layout.header.cells.begin());
        }
    } else if (header == Header::FromData && couldBeHeader(rows.front())) {
        layout.notes.push_back(
            Text::tr("Line %1 (%2) was taken as a row, and not as a header.")
                .with(std::to_string(rows.front().line), commaSeparated(rows.front().cells)));
    }
    layout.roles.resize(layout.header.cells.empty() ? usualWidth(rows) : layout.header.cells.size(),
                        Role::None);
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
        doubt = doubt.value_or(error);
    }
}

void findIdColumns(RowLayout& layout, const ColumnChoices& choices, const Source& source) {
    const auto isFree = [&](std::size_t column) {
        return layout.roles[column] == Role::None &&
               layout.mostly(column, [](std::string_view) { return true; });
    };
    for (const Role role : {Role::User, Role::Item}) {
        layout.tryTo([&] {
            if (const std::optional<std::size_t> column =
                    choices.find(role, layout.header, layout.width(), source)) {
                layout.give(*column, role, source);
            }
        });
    }
    for (const Role role : {Role::User, Role::Item}) {
        // Without a header they come first, though a sheet's table need not start in its first column.
        const bool byPlace = layout.header.cells.empty() && !choices.has(role);
        for (std::size_t column = 0; byPlace && column < layout.width() && !layout.column(role); ++column) {
            layout.roles[column] = isFree(column) ? role : layout.roles[column];
        }
        if (!layout.column(role) && !layout.doubt) {
            const Text wanted = role == Role::User ? Text::tr("a user") : Text::tr("an item");
            layout.doubt = source.error(
                layout.header.line,
                layout.header.cells.empty() || choices.has(role)
                    ? Text::tr("a row needs %1, and no column has that role.").with(wanted)
                    : Text::tr("no column is named like %1. The columns are %2.")
                          .with(wanted, listedNames(layout.header)),
                Text::tr("Call two of them user and item, or name them as in --columns user=A,item=B."));
        }
    }
}

} // namespace recscope
