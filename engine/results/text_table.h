#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace recscope {

/// With spaces for control characters, so that users' text cannot steer a terminal.
std::string printable(std::string_view text);

/// Columns aligned for a terminal.
class TextTable {
public:
    /// `alignments` has `l` or `r` for each column. The last letter holds for any further columns.
    explicit TextTable(std::string alignments = "") : alignments_(std::move(alignments)) {}

    void addColumn(bool right) { alignments_ += right ? 'r' : 'l'; }

    void addRow(const std::vector<std::string>& cells);
    [[nodiscard]] std::string text() const;

private:
    std::string alignments_;
    std::vector<std::vector<std::string>> rows_;
    std::vector<std::size_t> widths_;
};

} // namespace recscope
