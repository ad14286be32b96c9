#include "engine/results/text_table.h"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace recscope {
namespace {

/// Chinese characters take two columns.
std::size_t terminalWidth(std::string_view text) {
    const icu::UnicodeString characters = icu::UnicodeString::fromUTF8(text);
    std::size_t columns = 0;
    for (std::int32_t at = 0; at < characters.length(); at = characters.moveIndex32(at, 1)) {
        const std::int32_t width = u_getIntPropertyValue(characters.char32At(at), UCHAR_EAST_ASIAN_WIDTH);
        columns += width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
    }
    return columns;
}

} // namespace

std::string printable(std::string_view text) {
    std::string plain(text);
    std::ranges::replace_if(
        plain, [](unsigned char character) { return character < 0x20 || character == 0x7f; }, ' ');
    return plain;
}

void TextTable::addRow(const std::vector<std::string>& cells) {
    std::vector<std::string>& row = rows_.emplace_back();
    widths_.resize(std::max(widths_.size(), cells.size()));
    for (std::size_t column = 0; column < cells.size(); ++column) {
        widths_[column] =
            std::max(widths_[column], terminalWidth(row.emplace_back(printable(cells[column]))));
    }
}

std::string TextTable::text() const {
    std::string text;
    for (const std::vector<std::string>& row : rows_) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths_[column] - terminalWidth(row[column]), ' ');
            const bool right = alignments_[std::min(column, alignments_.size() - 1)] == 'r';
            line += (right ? padding + row[column] : row[column] + padding) + "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

} // namespace recscope
