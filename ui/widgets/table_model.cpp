#include "ui/widgets/table_model.h"

#include "engine/text/strings.h"
#include "ui/common/wording.h"

#include <algorithm>

namespace recscope::ui {

Column numberColumn(QString title, int width, std::function<std::optional<double>(std::size_t)> number,
                    QString (*format)(double), QString help) {
    const auto text = [number, format](std::size_t row) {
        const std::optional<double> value = number(row);
        return value ? format(*value) : QString();
    };
    return {.title = std::move(title),
            .kind = ColumnKind::Number,
            .width = width,
            .text = text,
            .number = std::move(number),
            .help = std::move(help)};
}

void TableModel::setTable(Table table) {
    beginResetModel();
    const bool sameColumns =
        std::ranges::equal(table.columns, table_.columns, {}, &Column::title, &Column::title);
    sortColumn_ = sameColumns ? sortColumn_ : -1;
    table_ = std::move(table);
    longestBars_.clear();
    for (const Column& each : table_.columns) {
        double& longest = longestBars_.emplace_back(0);
        for (std::size_t row = 0; each.kind == ColumnKind::Bar && row < table_.rows; ++row) {
            const double length = std::abs(each.number(row).value_or(0));
            longest = length <= each.longestBar ? std::max(longest, length) : longest;
        }
    }
    arrange();
    endResetModel();
}

void TableModel::setFilter(const QString& filter) {
    beginResetModel();
    words_ = filter.split(' ', Qt::SkipEmptyParts);
    arrange();
    endResetModel();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortColumn_ = column < columnCount() ? column : -1;
    sortOrder_ = order;
    arrange();
    endResetModel();
}

bool TableModel::matches(std::size_t row) const {
    return std::ranges::all_of(words_, [&](const QString& word) {
        return std::ranges::any_of(table_.columns, [&](const Column& each) {
            return !each.number && each.text(row).contains(word, Qt::CaseInsensitive);
        });
    });
}

void TableModel::arrange() {
    order_.clear();
    for (std::size_t row = 0; row < table_.rows; ++row) {
        if (matches(row)) {
            order_.push_back(row);
        }
    }
    if (sortColumn_ >= 0) {
        sortRows();
    }
}

void TableModel::sortRows() {
    const Column& key = column(sortColumn_);
    const bool ascending = sortOrder_ == Qt::AscendingOrder;
    if (key.number) {
        // Rows without a number come last either way.
        std::vector<double> numbers(table_.rows);
        for (const std::size_t row : order_) {
            const std::optional<double> number = key.number(row);
            numbers[row] = number ? *number * (ascending ? 1 : -1) : std::numeric_limits<double>::infinity();
        }
        std::ranges::stable_sort(order_, {}, [&](std::size_t row) { return numbers[row]; });
        return;
    }
    std::vector<std::string> texts(table_.rows);
    for (const std::size_t row : order_) {
        texts[row] = key.text(row).toCaseFolded().toStdString();
    }
    std::ranges::stable_sort(order_, [&](std::size_t a, std::size_t b) {
        return ascending ? naturallyBefore(texts[a], texts[b]) : naturallyBefore(texts[b], texts[a]);
    });
}

int TableModel::shownRow(std::size_t tableRow) const {
    const auto found = std::ranges::find(order_, tableRow);
    return found == order_.end() ? -1 : static_cast<int>(found - order_.begin());
}

double TableModel::barLength(const QModelIndex& index) const {
    const double longest = longestBars_[static_cast<std::size_t>(index.column())];
    const double length = std::abs(column(index.column()).number(tableRow(index.row())).value_or(0));
    return longest == 0 || length > longest ? 0 : length / longest;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Column& each = column(index.column());
    const std::size_t row = tableRow(index.row());
    const auto detail = [&] { return each.detail ? each.detail(row) : QString(); };
    switch (role) {
    case Qt::DisplayRole:
        return each.text(row);
    case Qt::AccessibleDescriptionRole:
        return detail();
    case Qt::ToolTipRole:
        return asToolTip(each.alignsRight() ? detail() : (each.text(row) + '\n' + detail()).trimmed());
    case Qt::CheckStateRole:
        return each.checked ? QVariant(each.checked(row) ? Qt::Checked : Qt::Unchecked) : QVariant();
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const Column& each = column(section);
    const QString arrow = sortOrder_ == Qt::AscendingOrder ? " ↑" : " ↓";
    switch (role) {
    case Qt::DisplayRole:
        return section == sortColumn_ ? each.title + arrow : each.title;
    case Qt::ToolTipRole:
        return asToolTip(each.help);
    case Qt::TextAlignmentRole:
        return static_cast<int>((each.alignsRight() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    default:
        return {};
    }
}

} // namespace recscope::ui
