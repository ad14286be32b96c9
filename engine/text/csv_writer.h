#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace recscope {

/// Builds delimited text that a spreadsheet shows as it was meant: no cell becomes a formula.
class CsvWriter {
public:
    explicit CsvWriter(char delimiter = ',') : delimiter_(delimiter) {}

    CsvWriter& text(std::string_view cell);
    /// An empty cell where there is no number.
    CsvWriter& number(std::optional<double> cell);
    void endRow();

    [[nodiscard]] std::string take() { return std::move(output_); }

private:
    void startCell();

    char delimiter_;
    bool rowStarted_ = false;
    std::string output_;
};

/// Without the apostrophe that CsvWriter puts before a formula.
std::string_view withoutFormulaGuard(std::string_view cell);

} // namespace recscope
