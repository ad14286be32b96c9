#include "engine/import/time_role.h"

#include "engine/import/cell_values.h"
#include "engine/text/strings.h"

namespace recscope {
namespace {

/// A spreadsheet's, from 1982 to 2064.
bool isDayNumber(std::string_view cell) {
    const double number = parseDecimal(cell).value_or(0);
    return number > 30'000 && number < 60'000;
}

/// Whether the dates differ between users or items and never between the rows of one, as a release date does.
bool goesWith(Role role, const RowLayout& layout, std::size_t column) {
    const std::optional<std::size_t> id = layout.column(role);
    std::map<std::string_view, std::string_view> dates;
    std::size_t repeats = 0;
    bool varies = false;
    for (const auto& [line, cells] : layout.sample) {
        if (id && std::max(*id, column) < cells.size()) {
            const auto [date, isNew] = dates.emplace(cells[*id], cells[column]);
            if (date->second != cells[column]) {
                return false;
            }
            repeats += isNew ? 0U : 1U;
            varies = varies || dates.begin()->second != cells[column];
        }
    }
    return varies && repeats >= 5;
}

std::vector<std::size_t> columnsOfTimes(const RowLayout& layout, bool (*test)(std::string_view),
                                        std::string_view otherNames) {
    constexpr std::string_view ofUserOrItem = "birth,born,dob,releas,publi,launch,signup,sign_up,regist,join,"
                                              "since,expir,version,出生,生日,上映,注册";
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < layout.width(); ++column) {
        const std::string& name = layout.header.cells[column];
        if (layout.roles[column] == Role::None && layout.mostly(column, test) &&
            !containsAny(name, ofUserOrItem) && !containsAny(name + '$', otherNames) &&
            !goesWith(Role::Item, layout, column)) {
            columns.push_back(column);
        }
    }
    return columns;
}

} // namespace

void findTimeOfUnknownName(RowLayout& layout, const Source& source) {
    const std::optional<std::size_t> named = layout.column(Role::Timestamp);
    if (named && (!layout.hasValues(*named) ||
                  layout.mostly(*named, [](std::string_view cell) { return parseTime(cell).any(); }))) {
        return;
    }
    std::vector<std::size_t> columns = columnsOfTimes(layout, isWrittenTime, "");
    if (columns.empty()) {
        // Other long numbers pass for Unix times. `$` is the end of the name.
        columns = columnsOfTimes(layout, isRecentTime,
                                 "id$,ref,no$,nr$,num$,number,code,key$,isbn,ean$,upc,sku,phone,mobile,tel$,"
                                 "order$,invoice$,session$,hash,size,bytes,price,amount,revenue");
    }
    if (columns.empty()) {
        columns = columnsOfTimes(layout, isDayNumber, "");
        std::erase_if(columns, [&](std::size_t column) {
            return !containsAny(layout.header.cells[column], "dat,day,time,when");
        });
    }
    if (columns.size() > 1) {
        throw source.error(
            layout.header.line,
            Text::tr("both \"%1\" and \"%2\" could be the %3 column.")
                .with(layout.header.cells[columns[0]], layout.header.cells[columns[1]], "time"),
            Text::tr("Choose one with %1 %2=NAME.").with("--columns", "time"));
    }
    if (!columns.empty()) {
        const auto dateIn = [&](const Record& row) {
            return std::string_view(columns[0] < row.cells.size() ? row.cells[columns[0]].c_str() : "");
        };
        // In a log that is in order, the first rows may hold one order of each user.
        if (goesWith(Role::User, layout, columns[0]) && !std::ranges::is_sorted(layout.sample, {}, dateIn)) {
            throw source.error(
                layout.header.line,
                Text::tr("%1 has one date per user, so it could be a birth or sign-up date rather than the "
                         "time of the interaction.")
                    .with(layout.columnName(columns[0])),
                Text::tr("Use it with --columns time=%1, or ignore it with --columns time=none.")
                    .with(std::to_string(columns[0] + 1)));
        }
        std::ranges::replace(layout.roles, Role::Timestamp, Role::None);
        layout.roles[columns.front()] = Role::Timestamp;
        layout.timeIsGuessed = true;
    }
}

} // namespace recscope
