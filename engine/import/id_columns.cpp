#include "engine/import/id_columns.h"

#include "engine/import/cell_values.h"

#include <set>

namespace recscope {
namespace {

bool isSmallNumber(std::string_view cell) {
    const std::optional<double> number = parseDecimal(cell);
    return number && std::abs(*number) <= 10;
}

/// A larger number with a point may be a code, as arXiv's are.
bool couldBeId(std::string_view cell) {
    return !isWrittenTime(cell) && !isTimeOfDay(cell) && !(hasFraction(cell) && isSmallNumber(cell));
}

/// As with `7,10-11-37,5`, whose item may be the code that looks like a date.
bool seemsToBeTheRating(const RowLayout& layout, std::size_t column) {
    const auto couldBeCode = [](std::string_view cell) {
        return hasFraction(cell) || !parseTime(cell).certain();
    };
    return column > 1 && layout.roles[column - 1] == Role::None && layout.mostly(column - 1, couldBeCode) &&
           std::ranges::all_of(layout.sample, [&](const Record& row) {
               return column < row.cells.size() && isSmallNumber(row.cells[column]);
           });
}

/// Without a header the ids come first, but for an index, empty columns, dates and fractions.
void giveByPlace(RowLayout& layout, Role role) {
    for (std::size_t column = layout.hasIndex ? 1 : 0; column < layout.width() && !layout.column(role);
         ++column) {
        if (layout.roles[column] == Role::None && layout.mostly(column, couldBeId)) {
            layout.roles[column] = role;
        }
    }
}

/// Ids may look like Unix times, as ISBNs do. So it takes a table with no other time, and a column to spare.
bool seemsToBeTheTime(const RowLayout& layout, std::size_t column) {
    for (std::size_t other = 0; other < layout.width(); ++other) {
        if (layout.roles[other] == Role::None && layout.mostly(other, looksLikeTime)) {
            return false;
        }
    }
    std::set<std::string_view> values;
    for (const Record& row : layout.sample) {
        if (column >= row.cells.size() || !isRecentTime(row.cells[column])) {
            return false;
        }
        values.insert(row.cells[column]);
    }
    return layout.width() > 2 && values.size() > 1;
}

void checkIdByPlace(const RowLayout& layout, std::size_t column, const Source& source) {
    const Record& first = layout.sample.front();
    if (seemsToBeTheTime(layout, column)) {
        throw source.error(
            first.line,
            Text::tr("there is no header, and column %1 could contain either ids or timestamps.")
                .with(column + 1),
            Text::tr("Add a header, or give the column numbers as in --columns user=A,item=B,%1=C.")
                .with("time"));
    }
    if (seemsToBeTheRating(layout, column)) {
        throw source.error(
            first.line,
            Text::tr("there is no header, and either column %1 or column %2 could be the %3.")
                .with(column, column + 1, "item"),
            Text::tr("Add a header, or give the column numbers as in --columns user=A,item=B,%1=C.")
                .with("rating"));
    }
    if (layout.mostly(column, holdsSeveralValues)) {
        throw source.error(
            first.line,
            Text::tr("column %1 seems to contain several values separated by spaces. Use the same delimiter "
                     "between all columns or, if this is a single id, add a header.")
                .with(column + 1));
    }
}

Error noColumnFor(Role role, const RowLayout& layout, const ColumnChoices& choices, const Source& source) {
    const Text wanted = role == Role::User ? Text::tr("a user") : Text::tr("an item");
    Text cause = Text::tr("each row needs %1, but no column has that role.").with(wanted);
    if (!layout.header.cells.empty() && !choices.has(role)) {
        const auto empty = std::ranges::find_if(choices.emptyColumns, [&](std::size_t column) {
            return nameFit(layout.header.cells[column], role) > 0;
        });
        cause =
            empty == choices.emptyColumns.end()
                ? Text::tr("no column name suggests %1. The columns are %2.")
                      .with(wanted, listedNames(layout.header))
                : Text::tr(
                      "%1 is empty in every row, and no other column name suggests %2. The columns are %3.")
                      .with(layout.columnName(*empty), wanted, listedNames(layout.header));
    }
    return source.error(
        layout.header.line, cause,
        Text::tr("Rename two of them to user and item, or choose them as in --columns user=A,item=B."));
}

/// A column such as `order` may say only whether there was one.
bool holdsFlags(const RowLayout& layout, std::size_t column) {
    const auto holds = [&](std::string_view values) {
        return std::ranges::count_if(layout.sample, [&](const Record& row) {
            return column < row.cells.size() &&
                   std::ranges::count(splitAtAny(values, ","), asciiLower(row.cells[column])) > 0;
        });
    };
    return holds("0,false,no") > 0 && holds("0,1,false,true,no,yes") == std::ssize(layout.sample) &&
           !containsAny(layout.header.cells[column], "id,no,num,basket,session");
}

/// Returns the header without their names, so that a session is no rival of the user.
Record giveGroupColumns(RowLayout& layout, const ColumnChoices& choices, const Source& source) {
    Record names = layout.header;
    for (const Role role : {Role::Session, Role::Basket}) {
        layout.tryTo([&] {
            const std::optional<std::size_t> column =
                choices.find(role, layout.header, layout.width(), source);
            if (column && (choices.has(role) || !holdsFlags(layout, *column))) {
                layout.give(*column, role, source);
                if (!choices.has(role)) {
                    names.cells[*column].clear();
                }
            }
        });
    }
    return names;
}

} // namespace

void findIdColumns(RowLayout& layout, const ColumnChoices& choices, const Source& source) {
    const Record names = giveGroupColumns(layout, choices, source);
    for (const Role role : {Role::User, Role::Item}) {
        layout.tryTo([&] {
            if (const std::optional<std::size_t> column = choices.find(role, names, layout.width(), source)) {
                layout.give(*column, role, source);
            }
        });
    }
    const auto isByPlace = [&](Role role) { return layout.header.cells.empty() && !choices.has(role); };
    for (const Role role : {Role::User, Role::Item}) {
        if (isByPlace(role)) {
            giveByPlace(layout, role);
        }
        if (!(role == Role::User ? layout.userColumn() : layout.column(role)) && !layout.ambiguity) {
            layout.ambiguity = noColumnFor(role, layout, choices, source);
        }
    }
    for (const Role role : {Role::User, Role::Item}) {
        if (isByPlace(role) && layout.column(role)) {
            layout.tryTo([&] { checkIdByPlace(layout, *layout.column(role), source); });
        }
    }
}

} // namespace recscope
