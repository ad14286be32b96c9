#include "engine/import/amount_column.h"

#include "engine/import/cell_values.h"
#include "engine/import/count_column.h"
#include "engine/text/strings.h"

namespace recscope {
namespace {

void noteMark(std::string& marks, char mark) {
    if (marks.find(mark) == std::string::npos) {
        marks += mark;
    }
}

std::optional<AmountColumn::Readings> readYesOrNo(std::string_view cell) {
    const std::optional<double> truth = parseRating(cell);
    return truth ? std::optional(AmountColumn::Readings{*truth, *truth}) : std::nullopt;
}

} // namespace

std::string_view AmountColumn::withoutCurrency(std::string_view cell) {
    for (const std::string_view sign : {"US$", "R$", "$",  "€",   "£",   "¥",   "￥",  "₹",   "₽",   "₩",
                                        "元",  "zł", "kr", "USD", "EUR", "GBP", "CNY", "RMB", "JPY", "CHF"}) {
        if (cell.starts_with(sign) || cell.ends_with(sign)) {
            if (std::ranges::count(currencies_, sign) == 0) {
                currencies_.emplace_back(sign);
            }
            return trimmed(cell.starts_with(sign) ? cell.substr(sign.size())
                                                  : cell.substr(0, cell.size() - sign.size()));
        }
    }
    return cell;
}

std::optional<AmountColumn::Readings> AmountColumn::read(std::string_view cell) {
    constexpr double largest = 1e15;
    const std::string_view whole = cell;
    // Accountants put a negative amount in brackets.
    const bool bracketed = cell.starts_with('(') && cell.ends_with(')');
    const std::string_view minus = cell.starts_with("−") ? "−" : "-";
    const double sign = bracketed || cell.starts_with(minus) ? -1 : 1;
    if (withoutCurrency(cell) == minus) { // An accountant's zero.
        return Readings();
    }
    if (sign < 0) {
        cell = bracketed ? cell.substr(1, cell.size() - 2) : cell.substr(minus.size());
    }
    cell = withoutCurrency(cell);
    const std::optional<double> decimal = parseDecimal(cell);
    const std::optional<std::string> digits = withoutThousands(cell);
    const std::optional<double> grouped = digits ? parseDecimal(*digits) : std::nullopt;
    if (!decimal && !grouped) {
        return readYesOrNo(whole);
    }
    Readings readings{sign * (decimal ? *decimal : *grouped), sign * (grouped ? *grouped : *decimal)};
    const std::size_t mark = cell.find_first_of(".,");
    if (mark == std::string_view::npos) {
        hasWholeNumbers_ = true;
    } else if (decimal && grouped) {
        readings.mark = cell[mark];
        std::string& example = readings.mark == '.' ? doubtfulPoint_ : doubtfulComma_;
        example = example.empty() ? whole : example;
    } else {
        const bool stays = !digits || digits->find(cell[mark]) != std::string::npos;
        noteMark(stays ? decimalMarks_ : groupingMarks_, cell[mark]);
    }
    return std::abs(readings.grouped) < largest ? std::optional(readings) : std::nullopt;
}

bool AmountColumn::groupsThousands(char mark) const {
    const auto has = [](const std::string& marks, char wanted) {
        return marks.find(wanted) != std::string::npos;
    };
    const char other = mark == '.' ? ',' : '.';
    if (has(decimalMarks_, mark) || has(groupingMarks_, other)) {
        return false;
    }
    return has(decimalMarks_, other) || has(groupingMarks_, mark) || (mark == ',' && hasWholeNumbers_);
}

Text AmountColumn::fault() const {
    if (currencies_.size() > 1) {
        return Text::tr("the outcomes are in several currencies: %1. Convert them to one.")
            .with(commaSeparated(currencies_));
    }
    const bool settled = !decimalMarks_.empty() || !groupingMarks_.empty();
    const std::string& doubtful = hasWholeNumbers_ ? doubtfulPoint_ : doubtfulComma_;
    return settled || doubtful.empty()
               ? Text()
               : Text::tr(
                     "the separator in the outcome \"%1\" could mark decimals or thousands, and no other "
                     "cell shows which. Save the column without thousands separators, or with two decimals.")
                     .with(doubtful);
}

} // namespace recscope
