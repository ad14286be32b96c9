#include "ui/widgets/table_model.h"

#include "engine/text/strings.h"
#include "ui/common/wording.h"

#include <QPromise>
#include <QThreadPool>

#include <algorithm>
#include <numeric>

namespace recscope::ui {
namespace {

bool hasWord(const Table& table, std::size_t row, const QString& word) {
    return std::ranges::any_of(table.columns, [&](const Column& each) {
        return !each.number && toQString(each.text(row)).contains(word, Qt::CaseInsensitive);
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
        texts[row] = toQString(key.text(row)).toCaseFolded().toStdString();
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

TableModel::TableModel(QObject* parent) : QAbstractTableModel(parent) {
    connect(&arranging_, &QFutureWatcherBase::finished, this, [this] {
        if (arranging_.isFinished()) {
            finishArranging();
        }
    });
}

void TableModel::setTable(Table table) {
    beginResetModel();
    const bool sameColumns =
        std::ranges::equal(table.columns, table_.columns, {}, &Column::title, &Column::title);
    wanted_.column = sameColumns ? wanted_.column : -1;
    table_ = std::move(table);
    longestBars_.clear();
    for (const Column& each : table_.columns) {
        double& longest = longestBars_.emplace_back(0);
        for (std::size_t row = 0; each.kind == ColumnKind::Bar && row < table_.rows; ++row) {
            const double length = std::abs(each.number(row).value_or(0));
            longest = length <= each.longestBar ? std::max(longest, length) : longest;
        }
    }
    arranging_.cancel();
    awaited_ = false;
    order_ = (isSlowToArrange() ? RowOrder() : wanted_).rowsOf(table_);
    endResetModel();
    if (isSlowToArrange()) {
        arrangeAside();
    }
}

void TableModel::setFilter(const QString& filter) {
    wanted_.words = filter.split(' ', Qt::SkipEmptyParts);
    arrange();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    wanted_.column = column < columnCount() ? column : -1;
    wanted_.direction = order;
    arrange();
}

bool TableModel::isSlowToArrange() const {
    constexpr std::size_t maxQuickRows = 20'000;
    return table_.rows > maxQuickRows && !wanted_.changesNothing();
}

void TableModel::arrange() {
    arranging_.cancel();
    awaited_ = false;
    if (isSlowToArrange()) {
        arrangeAside();
    } else {
        show(wanted_.rowsOf(table_));
    }
}

void TableModel::arrangeAside() {
    const auto promise = std::make_shared<QPromise<std::vector<std::size_t>>>();
    promise->start();
    awaited_ = true;
    arranging_.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, table = table_, wanted = wanted_] {
        if (!promise->isCanceled()) {
            promise->addResult(wanted.rowsOf(table));
        }
        promise->finish();
    });
}

void TableModel::finishArranging() {
    if (std::exchange(awaited_, false)) {
        show(arranging_.result());
    }
}

void TableModel::show(std::vector<std::size_t> rows) {
    beginResetModel();
    order_ = std::move(rows);
    endResetModel();
    Q_EMIT arranged();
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
    const auto detail = [&] { return each.detail ? toQString(each.detail(row)) : QString(); };
    switch (role) {
    case Qt::DisplayRole:
        return toQString(each.text(row));
    case Qt::AccessibleDescriptionRole:
        return detail();
    case Qt::ToolTipRole:
        return asToolTip(each.alignsRight() ? detail()
                                            : (toQString(each.text(row)) + '\n' + detail()).trimmed());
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
    const QString arrow = wanted_.direction == Qt::AscendingOrder ? " ↑" : " ↓";
    switch (role) {
    case Qt::DisplayRole:
        return section == wanted_.column ? toQString(each.title) + arrow : toQString(each.title);
    case Qt::ToolTipRole:
        return asToolTip(each.help.empty() ? toQString(each.title) : toQString(each.help));
    case Qt::TextAlignmentRole:
        return static_cast<int>((each.alignsRight() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    default:
        return {};
    }
}

} // namespace recscope::ui
