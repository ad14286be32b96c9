#pragma once

#include "engine/text/text.h"

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>

namespace recscope {

/// Milliseconds since 1970, in UTC.
using Time = std::int64_t;
inline constexpr Time noTime = std::numeric_limits<Time>::min();
inline constexpr Time millisecondsPerDay = 86'400'000;

/// A stretch of time, with both its ends.
struct TimeSpan {
    Time first = 0;
    Time last = 0;
};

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

/// As in `2011-09-20`.
std::string dayText(Time time);
/// As in `20 September`, or as `dayText` if the day lies over ten months before `now`.
Text dayInWords(Time time, Time now);
/// As in `2011-11-01 to 2011-11-30`, with the times of day if it is under two days long.
Text spanText(TimeSpan span);

enum class CalendarPeriod { None, Week, Month };
/// The start of the week or month that lies `later` periods after the one with `time`. Weeks start on Monday.
Time startOfPeriod(CalendarPeriod period, Time time, std::size_t later);

} // namespace recscope
