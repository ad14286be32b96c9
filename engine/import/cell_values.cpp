#include "engine/import/cell_values.h"

#include "engine/import/count_column.h"
#include "engine/text/strings.h"

#include <chrono>

namespace recscope {
namespace {

std::optional<Time> unixTime(double number) {
    // No plausible time is past the year 5000, so larger numbers are in a finer unit.
    double milliseconds = number * 1000;
    for (int finer = 0; finer < 3 && std::abs(milliseconds) >= 1e14; ++finer) {
        milliseconds /= 1000;
    }
    return std::abs(milliseconds) < 1e14 ? std::optional<Time>(std::llround(milliseconds)) : std::nullopt;
}

} // namespace

bool isMissing(std::string_view cell) {
    constexpr std::array<std::string_view, 9> words{"na",  "<na>", "n/a",  "#n/a", "nan",
                                                    "nat", "null", "none", "\\n"};
    return cell.empty() ||
           (cell.size() <= 4 && !isDigit(cell.front()) && std::ranges::count(words, asciiLower(cell)) > 0);
}

bool isMissingId(std::string_view cell, bool amongNumberedIds) {
    if (cell.empty() || isDigit(cell.back())) {
        return cell.empty();
    }
    static constexpr auto words = std::to_array<std::string_view>(
        {"NA",      "<NA>",   "N/A",   "n/a",       "NaN",       "nan",     "NULL",  "null",
         "(null)",  "None",   "\\N",   "undefined", "(not set)", "(blank)", "#N/A",  "#REF!",
         "#VALUE!", "#NAME?", "#NUM!", "#NULL!",    "#DIV/0!",   "#SPILL!", "#CALC!"});
    if (std::ranges::count(words, cell) > 0) {
        return true;
    }
    // Spreadsheets translate their errors, as in `#BEZUG!`. `Nan` and `Null` are names.
    return amongNumberedIds && !hasDigit(cell) &&
           (cell == "na" || cell == "none" || cell == "NONE" || cell == "NAN" || cell == "NaT" ||
            cell == "-" || cell == "?" || cell == "." || cell == "nil" || cell == "#NV" ||
            (cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'))));
}

std::vector<std::string_view> listedIn(std::string_view cell, std::string_view separators) {
    if (cell.starts_with('[') && cell.ends_with(']')) {
        const std::size_t start = std::min(cell.find_first_not_of("[ "), cell.size());
        cell = cell.substr(start, cell.find_last_not_of("] ") + 1 - start);
    }
    const auto isQuote = [](char character) { return character == '\'' || character == '"'; };
    if (cell.size() < 2 || !isQuote(cell.front()) || !isQuote(cell.back())) {
        return splitAtAny(cell, separators);
    }
    // A quoted piece may hold commas and apostrophes. It ends at the quote before a separator.
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0, end = 1; end < cell.size(); ++end) {
        if (cell[end] != cell[start]) {
            continue;
        }
        const std::size_t next = std::min(cell.find_first_not_of("[] ,;|", end + 1), cell.size());
        if (next == cell.size() || (next > end + 1 && isQuote(cell[next]))) {
            pieces.push_back(trimmed(cell.substr(start + 1, end - start - 1)));
            start = end = next;
        }
    }
    return pieces;
}

bool holdsSeveralValues(std::string_view cell) {
    const std::vector<std::string_view> pieces = splitAtAny(cell, " ");
    return pieces.size() > 1 && std::ranges::all_of(pieces, hasDigit) &&
           cell.find_first_of(":\r\n") == std::string_view::npos &&
           parseTime(cell).form == TimeForm::Written &&
           (std::ranges::all_of(pieces,
                                [](std::string_view piece) { return parseDecimal(piece).has_value(); }) ||
            !parseTime(cell).any());
}

std::optional<double> parseDecimal(std::string_view cell) {
    // Nearly every rating and time is a whole number, which is several times quicker to read.
    if (const std::optional<std::uint64_t> whole = parseDigits(cell)) {
        return static_cast<double>(*whole);
    }
    if (const std::optional<double> number = parseNumber(cell)) {
        return number;
    }
    std::string pointed(cell);
    std::ranges::replace(pointed, ',', '.');
    return parseNumber(pointed);
}

bool hasFraction(std::string_view cell) {
    const double number = parseDecimal(cell).value_or(0);
    return number != std::floor(number);
}

std::optional<float> parseRating(std::string_view cell) {
    if (const std::optional<double> number = parseDecimal(cell)) {
        return std::abs(*number) < 1e15 ? std::optional(static_cast<float>(*number)) : std::nullopt;
    }
    const std::string word = asciiLower(cell);
    if (word == "true" || word == "yes") {
        return 1.0F;
    }
    return word == "false" || word == "no" ? std::optional(0.0F) : std::nullopt;
}

TimeReadings parseTime(std::string_view cell) {
    if (const std::optional<Time> date = dateInDigits(cell)) {
        return inEveryOrder(date, TimeForm::DateInDigits);
    }
    if (const std::optional<double> number = parseDecimal(cell)) {
        return inEveryOrder(unixTime(*number), TimeForm::UnixTime);
    }
    // A spreadsheet may group the digits of Unix seconds, as in 1,600,000,000.
    if (cell.size() >= 13 && cell.starts_with('1') && !isDigit(cell[1])) {
        if (const std::string seconds = withoutThousands(cell).value_or("");
            seconds.size() == 10 && parseDigits(seconds)) {
            return inEveryOrder(static_cast<Time>(*parseDigits(seconds)) * 1000, TimeForm::UnixTime);
        }
    }
    return parseDate(cell);
}

bool isTimeOfDay(std::string_view cell) {
    return cell.substr(0, 3).find(':') != std::string_view::npos &&
           parseTime("2000-01-01 " + std::string(cell)).any();
}

bool looksLikeTime(std::string_view cell) {
    const std::optional<double> number = parseDecimal(cell);
    return (!number || *number >= 1e7) && parseTime(cell).any();
}

bool isWrittenTime(std::string_view cell) {
    const TimeReadings readings = parseTime(cell);
    return readings.any() && readings.form == TimeForm::Written;
}

bool isRecentTime(std::string_view cell) {
    return std::ranges::any_of(parseTime(cell).byOrder, [](const std::optional<Time>& time) {
        return time > 800'000'000'000 && time < 2'000'000'000'000;
    });
}

bool isRuleOrTotal(std::string_view id) {
    constexpr std::array totals{"total", "totals", "subtotal", "grand total", "sum", "合计", "总计", "小计"};
    return std::ranges::none_of(id, isDigit) &&
           ((id.size() > 2 && id.find_first_not_of("-=") == std::string_view::npos) ||
            std::ranges::count(totals, caseFolded(id)) > 0);
}

} // namespace recscope
