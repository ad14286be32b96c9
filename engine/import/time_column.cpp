#include "engine/import/time_column.h"

#include "engine/text/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace recscope {

std::optional<Text> TimeColumn::read(std::string_view cell, Index row, std::size_t line, Time& time) {
    TimeReadings readings = parseTime(cell);
    if (order_ != DateOrder::FromData) {
        readings.byOrder.fill(std::optional(readings.in(order_)));
    }
    if (!readings.any()) {
        return Text::tr("\"%1\" in %2 is not a timestamp.").with(cell, name_);
    }
    if (readings.form != TimeForm::Written) {
        const bool isDate = readings.form == TimeForm::DateInDigits;
        if (firstDigits_.line == 0) {
            firstDigits_ = {line, std::string(cell)};
            digitsAreDates_ = isDate;
        } else if (isDate != digitsAreDates_) {
            return Text::
                tr("the time formats are mixed: only one of \"%1\" in %2 and \"%3\" on line %4 is a date.")
                    .with(cell, name_, firstDigits_.cell, std::to_string(firstDigits_.line));
        }
    }
    if (!readings.certain()) {
        ambiguous_.emplace_back(row, readings);
        firstAmbiguous_ = firstAmbiguous_.line > 0 ? firstAmbiguous_ : Example{line, std::string(cell)};
        for (std::size_t order = 0; order < dateOrders; ++order) {
            if (!readings.byOrder.at(order) && unreadable_.at(order).line == 0) {
                unreadable_.at(order) = {line, std::string(cell)};
            }
        }
    }
    const double number = allSmall_ ? parseDecimal(cell).value_or(-1) : -1;
    allSmall_ = number >= 0 && number < 1e8 && readings.form == TimeForm::UnixTime;
    if (allSmall_) {
        small_.emplace_back(row, number);
    }
    shortest_ = std::min(shortest_, cell.size());
    time = readings.byOrder.front().value_or(noTime);
    return std::nullopt;
}

bool TimeColumn::looksCut(std::string_view cell) const {
    constexpr std::size_t digitsSince1973 = 9;
    return firstDigits_.line > 0 && shortest_ >= digitsSince1973 && cell.size() < shortest_ &&
           parseNumber(cell);
}

Text TimeColumn::settle(Times& times, const Source& source) const {
    return ambiguous_.empty() ? settleSmallNumbers(times, source) : settleOrder(times, source);
}

Text TimeColumn::settleOrder(Times& times, const Source& source) const {
    constexpr std::array<const char*, dateOrders> words{"dmy", "mdy", "ymd"};
    std::vector<Text> allowed;
    std::size_t chosen = 0;
    for (std::size_t order = 0; order < dateOrders; ++order) {
        if (unreadable_.at(order).line == 0) {
            allowed.emplace_back(words.at(order));
            chosen = order;
        }
    }
    if (allowed.empty()) {
        const auto& [notDayFirst, notMonthFirst, notYearFirst] = unreadable_;
        throw source.error(
            notDayFirst.line,
            Text::tr("the date formats are mixed: \"%1\" cannot be day-first, and \"%2\" on line %3 cannot "
                     "be month-first.")
                .with(notDayFirst.cell, notMonthFirst.cell, std::to_string(notMonthFirst.line)));
    }
    if (allowed.size() > 1) {
        throw source.error(
            firstAmbiguous_.line,
            Text::tr("the order of day, month and year in \"%1\" is ambiguous.").with(firstAmbiguous_.cell),
            Text::tr("Give the order with --date-order %1 or, if the column is not a timestamp, give "
                     "--columns time=none.")
                .with(Text::joined(allowed, "|")));
    }
    for (const auto& [row, readings] : ambiguous_) {
        times.set(row, readings.byOrder.at(chosen).value_or(noTime));
    }
    return Text::tr("Read the dates in the order %1.").with(allowed.front());
}

std::optional<Text> TimeColumn::settleYearLast(Times& times, const Source& source) const {
    const auto written = [](double number) {
        const auto digits = static_cast<int>(number);
        return fmt::format("{}/{}/{}", digits / 1'000'000, digits / 10'000 % 100, digits % 10'000);
    };
    const auto isDate = [&](const auto& cell) {
        const double year = std::fmod(cell.second, 10'000);
        return year >= 1900 && year <= 2100 && parseTime(written(cell.second)).any();
    };
    if (!std::ranges::all_of(small_, isDate)) {
        return std::nullopt;
    }
    TimeColumn dates(name_, order_);
    for (const auto& [row, number] : small_) {
        Time time = noTime;
        if (const std::optional<Text> fault = dates.read(written(number), row, firstDigits_.line, time)) {
            throw source.error(*fault);
        }
        times.set(row, time);
    }
    return dates.settle(times, source);
}

Text TimeColumn::settleSmallNumbers(Times& times, const Source& source) const {
    if (!allSmall_ || small_.empty()) {
        return {};
    }
    const auto allWithin = [&](double low, double high) {
        return std::ranges::all_of(
            small_, [&](const auto& cell) { return cell.second >= low && cell.second <= high; });
    };
    // Spreadsheets count days from 1900 or 1904. These are the years from 1954 on.
    if (allWithin(20'000, 80'000)) {
        const double startOf1970 = countsFrom1904_ ? 24'107 : 25'569;
        for (const auto& [row, day] : small_) {
            times.set(row, 1000 * std::llround((day - startOf1970) * 86'400));
        }
        return Text::tr("Read the timestamps as spreadsheet serial dates.");
    }
    if (allWithin(1900, 2100)) {
        for (const auto& [row, year] : small_) {
            times.set(row, dateAt(static_cast<int>(year), 1, 1).value_or(noTime));
        }
        return Text::tr("Read the timestamps as years.");
    }
    if (std::optional<Text> note = settleYearLast(times, source)) {
        return *note;
    }
    return Text::tr(
        "The timestamps are small numbers and were read as seconds. Only their order is meaningful.");
}

} // namespace recscope
