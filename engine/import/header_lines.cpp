#include "engine/import/header_lines.h"

#include "engine/import/cell_values.h"
#include "engine/text/strings.h"

#include <set>

namespace recscope {
namespace {

bool isTypeWord(std::string_view cell) {
    static const std::vector<std::string_view> words =
        splitAtAny("c,d,s,t,continuous,discrete,string,time,text,str,int,int32,int64,integer,float,float32,"
                   "float64,double,number,numeric,object,date,datetime",
                   ",");
    return std::ranges::count(words, caseFolded(cell)) > 0;
}

bool isFlagWord(std::string_view cell) {
    constexpr std::array words{"", "c", "i", "m", "w", "class", "ignore", "meta", "weight"};
    return std::ranges::count(words, cell) > 0 || cell.find('=') != std::string_view::npos;
}

} // namespace

bool isValue(std::string_view cell) {
    return parseRating(cell) || parseTime(cell).any();
}

bool mostPass(Records records, std::size_t column, const std::function<bool(std::string_view)>& test) {
    int passed = 0;
    int failed = 0;
    for (const Record& record : records) {
        if (column < record.cells.size() && !isMissing(record.cells[column])) {
            ++(test(record.cells[column]) ? passed : failed);
        }
    }
    return passed > 0 && passed >= failed;
}

bool countsRows(Records records) {
    return std::ranges::adjacent_find(records, [](const Record& above, const Record& below) {
               const std::optional<std::uint64_t> number = parseDigits(above.cells.front());
               return !number || parseDigits(below.cells.front()) != *number + 1;
           }) == records.end();
}

bool cellsDiffer(Records records, std::size_t column) {
    std::set<std::string_view> seen;
    return std::ranges::all_of(records, [&](const Record& record) {
        return column < record.cells.size() && !isMissing(record.cells[column]) &&
               seen.insert(record.cells[column]).second;
    });
}

Records withoutComments(Records records, const TableForm& form) {
    const auto isComment = [&](const Record& record) {
        const std::string& start = record.cells.front();
        return start.starts_with("# ") || start.starts_with("% ") || start.starts_with("sep=") ||
               (form.delimiter == "space" && (start == "#" || start.starts_with('%')));
    };
    return {std::ranges::find_if_not(records, isComment), records.end()};
}

std::optional<std::string_view> numberedStem(std::span<const std::string> names) {
    if (names.size() < 2 || !(names.front().ends_with('0') || names.front().ends_with('1'))) {
        return std::nullopt;
    }
    const std::string_view stem = std::string_view(names.front()).substr(0, names.front().size() - 1);
    int number = names.front().back() - '0';
    const bool counts = std::ranges::all_of(
        names, [&](const std::string& name) { return name == std::string(stem) + std::to_string(number++); });
    return counts && !hasDigit(stem) ? std::optional(stem) : std::nullopt;
}

bool namesIndex(std::string_view name) {
    return name.empty() || name == "Unnamed: 0" || name == "index";
}

bool startsWithPlaceholders(Records records, const TableForm& form) {
    const std::span<const std::string> first = records.front().cells;
    const Records rows = records.subspan(1);
    const bool hasIndex = namesIndex(first.front());
    const std::optional<std::string_view> stem = numberedStem(first.subspan(hasIndex ? 1 : 0));
    if (!stem || rows.empty()) {
        return false;
    }
    if (!stem->empty()) {
        constexpr std::array stems{"v", "x", "_c", "col", "col_", "column", "column ", "column_", "field"};
        return std::ranges::count(stems, caseFolded(*stem)) > 0 &&
               !mostPass(rows, 1, [&](std::string_view cell) { return cell.starts_with(*stem); });
    }
    if (first[hasIndex ? 1 : 0] != "0") {
        return false;
    }
    for (std::size_t column = 0; column < first.size(); ++column) {
        if (mostPass(rows, column,
                     [](std::string_view cell) { return !parseDigits(cell) || looksLikeTime(cell); })) {
            return true;
        }
    }
    // As a row, it would be the only one of the user 0.
    return hasIndex ||
           (form.delimiter != "space" && !countsRows(records) &&
            std::ranges::none_of(rows, [](const Record& row) { return row.cells.front() == "0"; }));
}

Records withoutTypeLines(Records rows) {
    if (rows.size() < 2) {
        return rows;
    }
    // Orange may list a column's values in place of its type. A single letter may well be an id.
    bool outOfPlace = false;
    for (std::size_t column = 0; column < rows.front().cells.size(); ++column) {
        const std::string& cell = rows.front().cells[column];
        if (!isTypeWord(cell) && cell.find(' ') == std::string::npos) {
            return rows;
        }
        outOfPlace = outOfPlace || (isTypeWord(cell) && mostPass(rows.subspan(1), column, hasDigit));
    }
    if (!outOfPlace) {
        return rows;
    }
    return rows.subspan(std::ranges::all_of(rows[1].cells, isFlagWord) ? 2 : 1);
}

std::optional<Records> matrixMarketEntries(Records records, const Source& source) {
    const std::vector<std::string>& banner = records.front().cells;
    if (!banner.front().starts_with("%%MatrixMarket")) {
        return std::nullopt;
    }
    const Records sized = withoutComments(records, {.delimiter = "space"});
    if (banner.size() != 5 || caseFolded(banner[2]) != "coordinate" || caseFolded(banner[3]) == "complex" ||
        caseFolded(banner[4]) != "general" || sized.size() < 2) {
        throw source.error(
            1,
            Text::tr(
                "a Matrix Market file must have real entries, the coordinate format and general symmetry."));
    }
    return sized.subspan(1);
}

} // namespace recscope
