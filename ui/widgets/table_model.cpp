#include "ui/widgets/table_model.h"

#include "ui/common/wording.h"

#include <QPromise>
#include <QThreadPool>

#include <algorithm>

namespace recscope::ui {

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
    constexpr std::size_t mostQuickRows = 20'000;
    return table_.rows > mostQuickRows && !wanted_.changesNothing();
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
    const auto detail = [&] { return each.detail ? shown(each.detail(row)) : QString(); };
    switch (role) {
    case Qt::DisplayRole:
        return shown(each.text(row));
    case Qt::AccessibleDescriptionRole:
        return detail();
    case Qt::ToolTipRole:
        return asToolTip(each.alignsRight() ? detail() : (shown(each.text(row)) + '\n' + detail()).trimmed());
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
        return section == wanted_.column ? shown(each.title) + arrow : shown(each.title);
    case Qt::ToolTipRole:
        return asToolTip(each.help.empty() ? shown(each.title) : shown(each.help));
    case Qt::TextAlignmentRole:
        return static_cast<int>((each.alignsRight() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    default:
        return {};
    }
}

} // namespace recscope::ui
