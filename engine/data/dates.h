#pragma once

#include "engine/data/times.h"

#include <array>
#include <optional>
#include <string>

namespace recscope {

/// The order of day, month and year in a date such as 03/04/2021.
enum class DateOrder { DayFirst, MonthFirst, YearFirst, FromData };

/// Empty if there is no such day.
std::optional<Time> dateAt(int year, int month, int day, Time timeOfDay = 0);

enum class TimeForm {
    Written,
    UnixTime,
    /// As in 20210403, with or without the time of day.
    DateInDigits,
};

inline constexpr std::size_t dateOrders = static_cast<std::size_t>(DateOrder::FromData);

/// What a cell says as a time, in each order of day, month and year. The readings differ only for dates such
/// as 03/04/2021, and one is empty where it gives no real date.
struct TimeReadings {
    std::array<std::optional<Time>, dateOrders> byOrder;
    TimeForm form = TimeForm::Written;

    [[nodiscard]] std::optional<Time> in(DateOrder order) const {
        return byOrder.at(static_cast<std::size_t>(order));
    }
    [[nodiscard]] bool any() const { return byOrder[0] || byOrder[1] || byOrder[2]; }
    [[nodiscard]] bool certain() const { return byOrder[0] == byOrder[1] && byOrder[0] == byOrder[2]; }
};

inline TimeReadings inEveryOrder(std::optional<Time> time, TimeForm form = TimeForm::Written) {
    return {{time, time, time}, form};
}

/// yyyymmdd, which hhmm or hhmmss may follow. As Unix times these would be in the 1970s, or after 2500.
std::optional<Time> dateInDigits(std::string_view cell);

/// ISO 8601 and its loose forms, a date in digits, or one with English month names.
TimeReadings parseDate(std::string_view cell);

enum class DateBound { Since, Until };

/// Reads a date, with or without a time of day. A bare date takes in its whole day. Throws UsageError.
Time parseDateBound(std::string_view text, DateBound bound);
/// As `parseDateBound` reads it. Empty for no bound.
std::string dateBoundText(std::optional<Time> time, DateBound bound);

} // namespace recscope
