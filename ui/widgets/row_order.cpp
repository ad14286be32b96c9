#include "ui/widgets/row_order.h"

#include "engine/text/strings.h"
#include "ui/common/wording.h"

#include <numeric>

namespace recscope::ui {
namespace {

bool hasWord(const Table& table, std::size_t row, const QString& word) {
    return std::ranges::any_of(table.columns, [&](const Column& each) {
        return !each.number && shown(each.text(row)).contains(word, Qt::CaseInsensitive);
    });
}

void sortRows(const Table& table, const Column& key, bool ascending, std::vector<std::size_t>& rows) {
    if (key.number) {
        // Rows without a number come last either way.
        std::vector<double> numbers(table.rows);
        for (const std::size_t row : rows) {
            const std::optional<double> number = key.number(row);
            numbers[row] = number ? *number * (ascending ? 1 : -1) : std::numeric_limits<double>::infinity();
        }
        std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return numbers[row]; });
        return;
    }
    std::vector<std::string> texts(table.rows);
    for (const std::size_t row : rows) {
        texts[row] = shown(key.text(row)).toCaseFolded().toStdString();
    }
    std::ranges::stable_sort(rows, [&](std::size_t a, std::size_t b) {
        return ascending ? naturallyBefore(texts[a], texts[b]) : naturallyBefore(texts[b], texts[a]);
    });
}

} // namespace

std::vector<std::size_t> RowOrder::rowsOf(const Table& table) const {
    std::vector<std::size_t> rows(table.rows);
    std::iota(rows.begin(), rows.end(), 0);
    for (const QString& word : words) {
        std::erase_if(rows, [&](std::size_t row) { return !hasWord(table, row, word); });
    }
    if (column >= 0) {
        sortRows(table, table.columns[static_cast<std::size_t>(column)], direction == Qt::AscendingOrder,
                 rows);
    }
    return rows;
}

} // namespace recscope::ui
