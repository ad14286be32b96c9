#pragma once

#include "engine/text/text.h"

#include <optional>

namespace recscope {

/// Reads a column of outcomes: numbers, yes and no, or money such as `$1,234.50` and `12,50 €`. What the mark
/// in `1,200` or `1.200` is waits for the whole column.
class AmountColumn {
public:
    /// What one cell says, if its mark is a decimal one, and if that groups thousands.
    struct Readings {
        double decimal = 0;
        double grouped = 0;
        /// Where the two differ.
        char mark = 0;
    };

    /// Empty if the cell is no amount.
    std::optional<Readings> read(std::string_view cell);

    /// Why the column cannot be summed, once all of it is read. Empty if it can.
    [[nodiscard]] Text fault() const;
    [[nodiscard]] bool groupsThousands(char mark) const;
    [[nodiscard]] bool isMoney() const { return !currencies_.empty(); }

private:
    std::string_view withoutCurrency(std::string_view cell);

    std::vector<std::string> currencies_;
    /// The marks that a cell has shown to be decimal, or to group thousands.
    std::string decimalMarks_;
    std::string groupingMarks_;
    /// The first cells that could be read both ways, with a point and with a comma.
    std::string doubtfulPoint_;
    std::string doubtfulComma_;
    bool hasWholeNumbers_ = false;
};

} // namespace recscope
