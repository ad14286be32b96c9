#pragma once

#include "engine/data/dataset.h"
#include "engine/import/import_options.h"

#include <algorithm>
#include <array>

namespace recscope {

/// An empty cell, `NA`, `NaN`, `null` and their like.
bool isMissing(std::string_view cell);

/// What a program writes where it has no id, such as `NA` or `#REF!`. Among names, only the spellings of
/// programs count, since Nan may be a person.
bool isMissingId(std::string_view cell, bool amongNumberedIds);

/// The pieces of a cell such as `a|b` or `['a', 'b']`, between any of the separators.
std::vector<std::string_view> listedIn(std::string_view cell, std::string_view separators);

/// Whether it is several numbers or numbered ids with spaces between them, and no time.
bool holdsSeveralValues(std::string_view cell);

/// Short enough for an item's name.
inline bool couldBeTitle(std::string_view cell) {
    return cell.size() <= 60;
}

/// One to fifteen digits, and nothing else.
inline std::optional<std::uint64_t> parseDigits(std::string_view cell) {
    std::uint64_t number = 0;
    bool digits = !cell.empty() && cell.size() <= 15;
    for (const char character : cell) {
        const auto digit = static_cast<std::uint8_t>(character - '0');
        digits &= digit < 10;
        number = 10 * number + digit;
    }
    return digits ? std::optional(number) : std::nullopt;
}

/// A number with a decimal point or comma.
std::optional<double> parseDecimal(std::string_view cell);

bool hasFraction(std::string_view cell);

/// A decimal, or true and false as 1 and 0.
std::optional<float> parseRating(std::string_view cell);

/// Unix seconds down to nanoseconds, ISO 8601 and its loose forms, or a date with English month names.
TimeReadings parseTime(std::string_view cell);

/// As in `9:30` or `09:30:15 pm`, with no date.
bool isTimeOfDay(std::string_view cell);

/// Whether a cell in a column with no name is more likely a time than a rating.
bool looksLikeTime(std::string_view cell);

/// A date that is no mere number.
bool isWrittenTime(std::string_view cell);

/// A time in any form from 1995 to 2033, as a log's are and few other numbers.
bool isRecentTime(std::string_view cell);

/// What a report puts between and under its rows, such as `Total` or `-----`.
bool isRuleOrTotal(std::string_view id);

} // namespace recscope
