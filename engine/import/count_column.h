#pragma once

#include "engine/data/dataset.h"

namespace recscope {

/// The cell without the marks between its groups of three digits. Empty if it has no such groups.
std::optional<std::string> withoutThousands(std::string_view cell);

/// Reads a column of counts or positions. Whether `1,200` or `1.200` has a fraction waits for the whole
/// column.
class CountColumn {
public:
    /// What the cell says, unless `settle` finds that it marks thousands. Empty if it is no number. A
    /// negative one may be
    /// written as accounts do: `(2)` or `2-`.
    static std::optional<double> parse(std::string_view cell);

    /// For each row that is kept.
    void note(std::string_view cell, Index row);

    /// Returns a note on what was decided, which may be empty.
    template <typename Number>
    Text settle(std::vector<Number>& counts) const {
        if (ambiguous_.empty()) {
            return {};
        }
        // A database writes every value with the same decimals, and a scale some with fewer.
        const bool marksThousands = hasWholeNumbers_ && !hasFractions_;
        for (const auto& [row, grouped] : ambiguous_) {
            counts[row] = marksThousands ? static_cast<Number>(grouped) : counts[row];
        }
        return Text::tr("Read the count \"%1\" as %2, and other counts in that format the same way.")
            .with(example_, counts[ambiguous_.front().first]);
    }

    [[nodiscard]] std::size_t bytes() const { return 2 * bytesOf(ambiguous_); }

private:
    /// Each row with its value as thousands.
    std::vector<std::pair<Index, double>> ambiguous_;
    std::string example_;
    bool hasWholeNumbers_ = false;
    bool hasFractions_ = false;
};

} // namespace recscope
