#include "engine/import/row_layout.h"

#include "engine/import/cell_values.h"
#include "engine/text/strings.h"

#include <algorithm>
#include <set>

namespace recscope {
namespace {

using Records = std::span<const Record>;

bool isValue(std::string_view cell) {
    return parseRating(cell) || parseTime(cell).any();
}

/// Whether at least half of the cells in this column that are not missing pass. One bad cell is an error
/// later on.
template <typename Test>
bool mostly(Records records, std::size_t column, Test test) {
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
        outOfPlace = outOfPlace || mostly(records.subspan(1), column, [](std::string_view cell) {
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
        if (!isMissing(first.cells[column]) && (numberedIds || mostly(records.subspan(1), column, isValue))) {
            return std::ranges::none_of(first.cells, isValue);
        }
    }
    return false;
}

void assignByValues(RowLayout& layout, Records rows, const ColumnChoices& choices, const Source& source) {
    for (std::size_t column = 0; column < layout.width; ++column) {
        if (column == layout.user || column == layout.item || column == layout.rating ||
            column == layout.time) {
            continue;
        }
        const bool timed = mostly(rows, column, looksLikeTime);
        const bool rated = !timed && mostly(rows, column, parseRating);
        if ((!timed && !rated) || choices.has(timed ? Role::Timestamp : Role::Rating)) {
            continue;
        }
        std::optional<std::size_t>& role = timed ? layout.time : layout.rating;
        if (role) {
            throw source.error(
                rows.front().line,
                Text::tr("there is no header, and columns %1 and %2 could both be the %3. Add a header, "
                         "or name the columns as in --columns user=1,item=2,%3=%1.")
                    .with(*role + 1, column + 1, timed ? "time" : "rating"));
        }
        role = column;
    }
}

void assignRoles(RowLayout& layout, Records rows, const ColumnChoices& choices, const Source& source) {
    const auto find = [&](Role role) { return choices.find(role, layout.header, layout.width, source); };
    const std::optional<std::size_t> user = find(Role::User);
    const std::optional<std::size_t> item = find(Role::Item);
    if (!layout.header.cells.empty() && (!user || !item)) {
        throw source.error(
            layout.header.line,
            Text::tr("no column is named like %1. The columns are %2. Call two of them user and item, "
                     "or name them as in --columns user=A,item=B.")
                .with(user ? Text::tr("an item") : Text::tr("a user"), commaSeparated(layout.header.cells)));
    }
    layout.user = user.value_or(item == 0 ? 1 : 0);
    layout.item = item.value_or(layout.user == 1 ? 0 : 1);
    layout.rating = find(Role::Rating);
    layout.time = find(Role::Timestamp);
    if (!layout.rating && !choices.has(Role::Rating)) {
        layout.rating = find(Role::Verdict);
        layout.namedAsVerdict = layout.rating.has_value();
    }
    if (layout.header.cells.empty()) {
        assignByValues(layout, rows, choices, source);
    }
    const std::multiset<std::optional<std::size_t>> taken{layout.user, layout.item, layout.rating,
                                                          layout.time};
    for (const std::optional<std::size_t>& column : taken) {
        if (column && taken.count(column) > 1) {
            throw source.error(Text::tr("--columns gives %1 two roles.").with(layout.columnName(*column)));
        }
    }
}

void noteRoles(RowLayout& layout) {
    std::vector<Text> roles;
    std::vector<Text> unused;
    for (std::size_t column = 0; column < layout.width; ++column) {
        const Text name = layout.columnName(column);
        if (column == layout.user || column == layout.item) {
            roles.push_back(
                (column == layout.user ? Text::tr("%1 as the user") : Text::tr("%1 as the item")).with(name));
        } else if (column == layout.rating || column == layout.time) {
            roles.push_back(
                (column == layout.time ? Text::tr("%1 as the time") : Text::tr("%1 as the rating"))
                    .with(name));
        } else {
            unused.push_back(name);
        }
    }
    layout.notes.push_back(Text::tr("Took %1.").with(Text::joined(roles, ", ")));
    if (!unused.empty()) {
        layout.notes.push_back(Text::tr("Not used: %1.").with(Text::joined(unused, ", ")));
    }
}

} // namespace

Text RowLayout::columnName(std::size_t column) const {
    const bool named = column < header.cells.size() && !header.cells[column].empty();
    return named ? Text::tr("\"%1\"").with(header.cells[column]) : Text::tr("column %1").with(column + 1);
}

RowLayout findRowLayout(const DelimitedReader& reader, std::string_view columns) {
    const ColumnChoices choices(
        columns,
        {{"user", Role::User}, {"item", Role::Item}, {"rating", Role::Rating}, {"time", Role::Timestamp}},
        "--columns");
    const std::vector<Record> preview = reader.preview();
    if (preview.empty()) {
        throw reader.source().error(Text::tr("the file has no rows."));
    }
    if (const std::string& start = preview.front().cells.front();
        start.find_first_of("{<") == 0 || start == "[" || start.starts_with("[{")) {
        throw reader.source().error(
            preview.front().line,
            Text::tr("this looks like JSON or markup, and not like a table. Save it as CSV."));
    }
    const auto namedHeader = std::ranges::find_if(preview, [&](const Record& record) {
        return record.cells.size() > 1 && choices.names(record, Role::User) &&
               choices.names(record, Role::Item);
    });
    Records rows =
        namedHeader != preview.end() ? Records(namedHeader, preview.end()) : withoutPreamble(preview);
    if (rows.empty()) {
        throw reader.source().error(
            preview.front().line,
            Text::tr("a row needs a user and an item, separated by a comma, a semicolon, a tab "
                     "or spaces. This file has only one column."));
    }
    if (rows.size() > 1 && startsWithColumnNumbers(rows)) {
        rows = rows.subspan(1);
    }
    RowLayout layout{.firstLine = rows.front().line};
    if (const std::size_t above = preview.size() - rows.size(); above > 0) {
        layout.notes.push_back(counted(above, Text::tr("Skipped %1 line above the table."),
                                       Text::tr("Skipped %1 lines above the table.")));
    }
    if (namedHeader != preview.end() || startsWithHeader(rows, choices)) {
        layout.header = rows.front();
        layout.firstLine = layout.header.line + 1;
        layout.width = layout.header.cells.size();
        rows = rows.subspan(1);
    } else {
        if (std::ranges::none_of(rows.front().cells, isValue)) {
            layout.notes.push_back(
                Text::tr(
                    "Line %1 (%2) was taken as a row. If it is a header, name its columns with --columns.")
                    .with(std::to_string(rows.front().line), commaSeparated(rows.front().cells)));
        }
        // The widest row that is not a rare exception, since a last cell may be empty.
        std::vector<std::size_t> widths(rows.size());
        std::ranges::transform(rows, widths.begin(),
                               [](const Record& record) { return record.cells.size(); });
        std::ranges::sort(widths);
        layout.width = std::max(widths[widths.size() * 3 / 4], rows.front().cells.size());
    }
    assignRoles(layout, rows, choices, reader.source());
    noteRoles(layout);
    return layout;
}

} // namespace recscope
