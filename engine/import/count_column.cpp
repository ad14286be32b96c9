#include "engine/import/count_column.h"

#include "engine/import/cell_values.h"
#include "engine/text/strings.h"

namespace recscope {

std::optional<std::string> withoutThousands(std::string_view cell) {
    const std::size_t start = cell.starts_with('-') ? 1 : 0;
    const std::size_t lead = std::min(cell.find_first_not_of("0123456789", start), cell.size());
    if (lead == start || lead > start + 3 || cell[start] == '0') {
        return std::nullopt;
    }
    for (const std::string_view mark : {",", ".", " ", "'", "\u00a0", "\u202f"}) {
        std::string digits(cell.substr(0, lead));
        std::string_view rest = cell.substr(lead);
        while (rest.starts_with(mark) &&
               std::min(rest.find_first_not_of("0123456789", mark.size()), rest.size()) == mark.size() + 3) {
            digits += rest.substr(mark.size(), 3);
            rest.remove_prefix(mark.size() + 3);
        }
        if (digits.size() > lead && !rest.starts_with(mark)) {
            return digits.append(rest);
        }
    }
    return std::nullopt;
}

std::optional<float> CountColumn::parse(std::string_view cell) {
    std::optional<double> number = parseDecimal(cell);
    if (!number) {
        number = parseDecimal(withoutThousands(cell).value_or(""));
    }
    return number && std::abs(*number) < 1e15 ? std::optional(static_cast<float>(*number)) : std::nullopt;
}

void CountColumn::note(std::string_view cell, Index row) {
    if (std::ranges::all_of(cell, isDigit)) {
        hasWholeNumbers_ = true;
    } else if (parseDecimal(cell)) {
        const std::optional<float> grouped = parse(withoutThousands(cell).value_or(""));
        hasFractions_ = hasFractions_ || !grouped;
        if (grouped) {
            example_ = ambiguous_.empty() ? cell : example_;
            ambiguous_.emplace_back(row, *grouped);
        }
    }
}

Text CountColumn::settle(std::vector<float>& counts) const {
    if (ambiguous_.empty()) {
        return {};
    }
    // A database writes every value with the same decimals, and a scale some with fewer.
    const bool marksThousands = hasWholeNumbers_ && !hasFractions_;
    for (const auto& [row, grouped] : ambiguous_) {
        counts[row] = marksThousands ? grouped : counts[row];
    }
    return Text::tr("Read the count \"%1\" as %2, and other counts in that format the same way.")
        .with(example_, counts[ambiguous_.front().first]);
}

} // namespace recscope
