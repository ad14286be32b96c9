#include "engine/text/csv_writer.h"

#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope {
namespace {

bool looksLikeFormula(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of(' ');
    if (first == std::string_view::npos || (cell[first] == '-' && parseNumber(cell))) {
        return false;
    }
    return std::string_view("=+-@\t\r").find(cell[first]) != std::string_view::npos;
}

} // namespace

std::string_view withoutFormulaGuard(std::string_view cell) {
    return cell.starts_with('\'') && looksLikeFormula(cell.substr(1)) ? cell.substr(1) : cell;
}

CsvWriter& CsvWriter::text(std::string_view cell) {
    startCell();
    // Semicolons too, since spreadsheets in much of Europe split at them.
    const bool quoted = cell.find_first_of("\"\r\n\t;") != std::string_view::npos ||
                        cell.find(delimiter_) != std::string_view::npos;
    output_ += quoted ? "\"" : "";
    output_ += looksLikeFormula(cell) ? "'" : "";
    for (const char character : cell) {
        output_.append(character == '"' ? 2 : 1, character);
    }
    output_ += quoted ? "\"" : "";
    return *this;
}

CsvWriter& CsvWriter::number(std::optional<double> cell) {
    startCell();
    if (cell) {
        output_ += fmt::to_string(*cell);
    }
    return *this;
}

void CsvWriter::endRow() {
    output_ += '\n';
    rowStarted_ = false;
}

void CsvWriter::startCell() {
    if (rowStarted_) {
        output_ += delimiter_;
    }
    rowStarted_ = true;
}

} // namespace recscope
