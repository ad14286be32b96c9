#include "engine/import/cell_values.h"

#include "engine/import/count_column.h"
#include "engine/text/strings.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace recscope {
namespace {

std::string asciiLower(std::string_view text) {
    std::string lower(text);
    for (char& character : lower) {
        character =
            character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
    }
    return lower;
}

TimeReadings inEveryOrder(std::optional<Time> time, TimeForm form = TimeForm::Written) {
    return {{time, time, time}, form};
}

/// yyyymmdd, which hhmm or hhmmss may follow. As Unix times these would be in the 1970s, or after 2500.
std::optional<Time> dateInDigits(std::string_view cell) {
    const bool shaped = (cell.size() == 8 || cell.size() == 12 || cell.size() == 14) &&
                        (cell.starts_with("19") || cell.starts_with("20")) &&
                        std::ranges::all_of(cell, isDigit);
    if (!shaped) {
        return std::nullopt;
    }
    const auto pairAt = [&](std::size_t at) {
        return at < cell.size() ? (cell[at] - '0') * 10 + cell[at + 1] - '0' : 0;
    };
    const Time seconds = (pairAt(8) * 60 + pairAt(10)) * 60 + pairAt(12);
    const bool realClock = pairAt(8) < 24 && pairAt(10) < 60 && pairAt(12) < 60;
    return realClock ? dateAt(pairAt(0) * 100 + pairAt(2), pairAt(4), pairAt(6), 1000 * seconds)
                     : std::nullopt;
}

std::optional<Time> unixTime(double number) {
    // No plausible time is past the year 5000, so larger numbers are in a finer unit.
    double milliseconds = number * 1000;
    for (int finer = 0; finer < 3 && std::abs(milliseconds) >= 1e14; ++finer) {
        milliseconds /= 1000;
    }
    return std::abs(milliseconds) < 1e14 ? std::optional<Time>(std::llround(milliseconds)) : std::nullopt;
}

/// Reads a written date from left to right.
class DateScanner {
public:
    explicit DateScanner(std::string_view cell) : text_(asciiLower(cell)), rest_(text_) {}

    TimeReadings scan() {
        skipWeekday();
        std::array<Field, 3> fields;
        for (Field& field : fields) {
            skip(" ,-/.");
            field = monthName().value_or(Field{});
            field = field.named ? field : digits();
            if (field.length == 0) {
                return {};
            }
            take("年") || take("月") || take("日");
        }
        const std::optional<Time> clock = timeOfDay();
        return clock && rest_.empty() ? arrange(fields, *clock) : TimeReadings{};
    }

private:
    struct Field {
        int value = 0;
        std::size_t length = 0;
        bool named = false;
    };

    [[nodiscard]] TimeReadings arrange(const std::array<Field, 3>& fields, Time clock) const {
        const auto [first, second, third] = fields;
        if (first.length == 4 && !third.named) {
            return inEveryOrder(dateAt(first.value, second.value, third.value, clock));
        }
        if (third.named || (third.length != 2 && third.length != 4)) {
            return {};
        }
        const auto yearOf = [](const Field& field) {
            const int century = field.value < 69 ? 2000 : 1900;
            return field.value + (field.length == 2 ? century : 0);
        };
        const std::optional<Time> dayFirst = dateAt(yearOf(third), second.value, first.value, clock);
        const std::optional<Time> monthFirst = dateAt(yearOf(third), first.value, second.value, clock);
        if (first.named || second.named) {
            return inEveryOrder(first.named ? monthFirst : dayFirst);
        }
        // Where dates are written with dots, a short year never comes first.
        const bool yearMayLead = first.length == 2 && third.length == 2 && text_.find('.') != first.length;
        return {{dayFirst, monthFirst,
                 yearMayLead ? dateAt(yearOf(first), second.value, third.value, clock) : std::nullopt}};
    }

    void skip(std::string_view characters) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(characters), rest_.size()));
    }
    void skipLetters() { skip("abcdefghijklmnopqrstuvwxyz"); }

    bool take(std::string_view word) {
        const bool there = rest_.starts_with(word);
        rest_.remove_prefix(there ? word.size() : 0);
        return there;
    }

    Field digits() {
        Field field;
        for (; field.length < 4 && !rest_.empty() && isDigit(rest_.front()); rest_.remove_prefix(1)) {
            field.value = field.value * 10 + (rest_.front() - '0');
            ++field.length;
        }
        return field;
    }

    void skipWeekday() {
        if (std::ranges::any_of(std::array{"mon", "tue", "wed", "thu", "fri", "sat", "sun"},
                                [&](const char* day) { return take(day); })) {
            skipLetters();
        }
    }

    std::optional<Field> monthName() {
        int month = 0;
        for (const char* name :
             {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"}) {
            ++month;
            if (take(name)) {
                skipLetters();
                return Field{.value = month, .length = 3, .named = true};
            }
        }
        return std::nullopt;
    }

    Time fractionOfSecond() {
        Time milliseconds = 0;
        if (take(".") || take(",")) {
            for (Time unit = 100; !rest_.empty() && isDigit(rest_.front());
                 unit /= 10, rest_.remove_prefix(1)) {
                milliseconds += unit * (rest_.front() - '0');
            }
        }
        return milliseconds;
    }

    int zoneMinutes() {
        skip(" ");
        take("z") || take("utc") || take("gmt");
        const bool west = take("-");
        if (!west && !take("+")) {
            return 0;
        }
        const Field first = digits();
        const int minutes = first.length == 4 ? first.value / 100 * 60 + first.value % 100
                                              : first.value * 60 + (take(":") ? digits().value : 0);
        return west ? -minutes : minutes;
    }

    std::optional<Time> timeOfDay() {
        skip(" ,t");
        Time hour = digits().value;
        const Time minute = take(":") ? digits().value : 0;
        const Time second = take(":") ? digits().value : 0;
        const Time fraction = fractionOfSecond();
        skip(" ");
        if (const bool afternoon = take("pm"); afternoon || take("am")) {
            hour = hour % 12 + (afternoon ? 12 : 0);
        }
        if (hour > 24 || minute > 59 || second > 60) {
            return std::nullopt;
        }
        return ((hour * 60 + minute - zoneMinutes()) * 60 + second) * 1000 + fraction;
    }

    std::string text_;
    std::string_view rest_;
};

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

std::optional<Time> dateAt(int year, int month, int day, Time timeOfDay) {
    using namespace std::chrono;
    if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31) {
        return std::nullopt;
    }
    const year_month_day date = std::chrono::year(year) / month / day;
    if (!date.ok()) {
        return std::nullopt;
    }
    return sys_days(date).time_since_epoch().count() * millisecondsPerDay + timeOfDay;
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
    return DateScanner(cell).scan();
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
