#pragma once

#include "engine/data/dataset.h"

namespace recscope {

/// The cell without the marks between its groups of three digits. Empty if it has no such groups.
std::optional<std::string> withoutThousands(std::string_view cell);

/// Reads a column of counts. Whether `1,200` or `1.200` has a fraction waits for the whole column.
class CountColumn {
public:
    /// What the cell says, unless `settle` finds that it marks thousands. Empty if it is no number.
    static std::optional<float> parse(std::string_view cell);

    /// For each row that is kept.
    void note(std::string_view cell, Index row);

    /// Returns a note on what was decided, which may be empty.
    Text settle(std::vector<float>& counts) const;

    [[nodiscard]] std::size_t bytes() const { return 2 * bytesOf(ambiguous_); }

private:
    /// Each row with its value as thousands.
    std::vector<std::pair<Index, float>> ambiguous_;
    std::string example_;
    bool hasWholeNumbers_ = false;
    bool hasFractions_ = false;
};

} // namespace recscope
