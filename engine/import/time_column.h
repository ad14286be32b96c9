#pragma once

#include "engine/import/cell_values.h"
#include "engine/import/source.h"

namespace recscope {

/// Reads a column of times. Some cells mean nothing certain alone, and wait for the whole column.
class TimeColumn {
public:
    TimeColumn(Text name, DateOrder order, bool countsFrom1904 = false)
        : name_(std::move(name)), order_(order), countsFrom1904_(countsFrom1904) {}

    /// Sets `time`, which `settle` may correct. Gives the fault instead, if the cell has one.
    std::optional<Text> read(std::string_view cell, Index row, std::size_t line, Time& time);

    /// The same, more quickly, for Unix seconds in a column that has had such. False for any other cell.
    bool readSeconds(std::string_view cell, Time& time) const {
        if (allSmall_ || firstDigits_.line == 0 || digitsAreDates_ ||
            cell.size() < std::max<std::size_t>(shortest_, 9) || cell.size() > 10) {
            return false;
        }
        const std::optional<std::uint64_t> seconds = parseDigits(cell);
        time = static_cast<Time>(seconds.value_or(0)) * 1000;
        return seconds.has_value();
    }

    /// Whether this is a Unix time with fewer digits than every one before, as at the end of a cut file.
    [[nodiscard]] bool looksCut(std::string_view cell) const;

    /// Returns a note on what was decided, which may be empty. Throws Error if the column allows two
    /// readings, or none.
    Text settle(Times& times, const Source& source) const;

    [[nodiscard]] std::size_t bytes() const { return 2 * (bytesOf(ambiguous_) + bytesOf(small_)); }

private:
    struct Example {
        std::size_t line = 0;
        std::string cell;
    };

    Text settleOrder(Times& times, const Source& source) const;
    Text settleSmallNumbers(Times& times, const Source& source) const;
    /// Empty unless every number is a date such as 31122021.
    std::optional<Text> settleYearLast(Times& times, const Source& source) const;

    Text name_;
    DateOrder order_;
    bool countsFrom1904_;
    std::size_t shortest_ = std::numeric_limits<std::size_t>::max();
    /// The first cell of digits alone, and whether it was a date such as 20210403.
    Example firstDigits_;
    bool digitsAreDates_ = false;
    /// Dates such as 03/04/2021, and for each order the first that it cannot read.
    std::vector<std::pair<Index, TimeReadings>> ambiguous_;
    Example firstAmbiguous_;
    std::array<Example, dateOrders> unreadable_;
    /// While every cell is a number too small to be a Unix time after 1972.
    bool allSmall_ = true;
    std::vector<std::pair<Index, double>> small_;
};

} // namespace recscope
