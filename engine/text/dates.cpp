#include "engine/text/dates.h"

#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <algorithm>
#include <chrono>

namespace recscope {
namespace {

std::chrono::sys_days dayOf(Time time) {
    return std::chrono::floor<std::chrono::days>(
        std::chrono::sys_time<std::chrono::milliseconds>(std::chrono::milliseconds(time)));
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

Time timeOfDayAt(DateBound bound) {
    return bound == DateBound::Until ? millisecondsPerDay - 1 : 0;
}

} // namespace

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

TimeReadings parseDate(std::string_view cell) {
    const std::optional<Time> date = dateInDigits(cell);
    return date ? inEveryOrder(date, TimeForm::DateInDigits) : DateScanner(cell).scan();
}

Time parseDateBound(std::string_view text, DateBound bound) {
    const TimeReadings readings = parseDate(trimmed(text));
    if (!readings.any() || !readings.certain()) {
        throw UsageError(
            Text::tr("\"%1\" is not a date. Write it like 2021-04-30 or 2021-04-30 18:00.").with(text));
    }
    const Time time = *readings.byOrder.front();
    const bool isBare = time % millisecondsPerDay == 0 && text.find(':') == std::string_view::npos;
    return time + (isBare ? timeOfDayAt(bound) : 0);
}

std::string dateBoundText(std::optional<Time> time, DateBound bound) {
    if (!time) {
        return {};
    }
    const std::string text = exactIsoTime(*time);
    return (*time - timeOfDayAt(bound)) % millisecondsPerDay == 0 ? text.substr(0, text.find('T')) : text;
}

std::string dayText(Time time) {
    const std::string text = isoTime(time);
    return text.substr(0, text.find('T'));
}

Text dayInWords(Time time, Time now) {
    static const std::array months{Text::tr("%1 January"), Text::tr("%1 February"), Text::tr("%1 March"),
                                   Text::tr("%1 April"),   Text::tr("%1 May"),      Text::tr("%1 June"),
                                   Text::tr("%1 July"),    Text::tr("%1 August"),   Text::tr("%1 September"),
                                   Text::tr("%1 October"), Text::tr("%1 November"), Text::tr("%1 December")};
    const std::chrono::year_month_day date(dayOf(time));
    const Text day =
        months.at(static_cast<unsigned>(date.month()) - 1).with(static_cast<unsigned>(date.day()));
    return now - time < 305 * millisecondsPerDay ? day : Text(dayText(time));
}

Text spanText(TimeSpan span) {
    const auto write = span.last - span.first < 2 * millisecondsPerDay ? minuteText : dayText;
    return write(span.first) == write(span.last)
               ? Text(write(span.first))
               : Text::tr("%1 to %2").with(write(span.first), write(span.last));
}

Time startOfPeriod(CalendarPeriod period, Time time, std::size_t later) {
    using namespace std::chrono;
    const sys_days day = dayOf(time);
    const year_month_day date(day);
    const auto count = static_cast<int>(later);
    const sys_days start = period == CalendarPeriod::Week
                               ? day - (weekday(day) - Monday) + weeks(count)
                               : sys_days((date.year() / date.month() + months(count)) / 1);
    return start.time_since_epoch().count() * millisecondsPerDay;
}

} // namespace recscope
