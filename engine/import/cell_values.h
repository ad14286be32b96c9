#pragma once

#include "engine/data/dataset.h"

namespace recscope {

/// An empty cell, `NA`, `NaN`, `null` and their like.
bool isMissing(std::string_view cell);

/// A number with a decimal point or comma.
std::optional<double> parseDecimal(std::string_view cell);

/// A decimal, or true and false as 1 and 0.
std::optional<float> parseRating(std::string_view cell);

/// What a cell says as a time. The two readings differ only for dates such as 03/04/2021, and one is empty
/// where it gives no real date.
struct TimeReadings {
    std::optional<Time> dayFirst;
    std::optional<Time> monthFirst;

    [[nodiscard]] bool any() const { return dayFirst || monthFirst; }
};

/// Unix seconds down to nanoseconds, ISO 8601 and its loose forms, or a date with English month names.
TimeReadings parseTime(std::string_view cell);

/// Whether a cell in a column with no name is more likely a time than a rating.
bool looksLikeTime(std::string_view cell);

} // namespace recscope
