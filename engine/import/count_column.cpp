#include "engine/import/count_column.h"

#include "engine/import/cell_values.h"
#include "engine/text/strings.h"

namespace recscope {
namespace {

std::string_view withoutSign(std::string_view cell) {
    using Marks = std::pair<std::string_view, std::string_view>;
    for (const auto& [before, after] : {Marks("-", ""), Marks("−", ""), Marks("", "-"), Marks("(", ")")}) {
        if (cell.size() > before.size() + after.size() && cell.starts_with(before) && cell.ends_with(after)) {
            return cell.substr(before.size(), cell.size() - before.size() - after.size());
        }
    }
    return cell;
}

} // namespace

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

std::optional<double> CountColumn::parse(std::string_view cell) {
    const std::string_view digits = withoutSign(cell);
    std::optional<double> number = parseDecimal(digits);
    if (!number) {
        number = parseDecimal(withoutThousands(digits).value_or(""));
    }
    if (!number || *number < 0 || *number >= 1e15) {
        return std::nullopt;
    }
    return digits.size() < cell.size() ? -*number : *number;
}

void CountColumn::note(std::string_view cell, Index row) {
    cell = withoutSign(cell);
    if (std::ranges::all_of(cell, isDigit)) {
        hasWholeNumbers_ = true;
    } else if (parseDecimal(cell)) {
        const std::optional<double> grouped = parse(withoutThousands(cell).value_or(""));
        hasFractions_ = hasFractions_ || !grouped;
        if (grouped) {
            example_ = ambiguous_.empty() ? cell : example_;
            ambiguous_.emplace_back(row, *grouped);
        }
    }
}

} // namespace recscope
