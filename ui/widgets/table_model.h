#pragma once

#include "engine/results/table.h"

#include <QAbstractTableModel>
#include <QFutureWatcher>
#include <QStringList>

#include <span>

namespace recscope::ui {

/// The filter and the order that the user chose for a table.
struct RowOrder {
    /// Each must occur in some column of text.
    QStringList words;
    /// -1 for the table's own order.
    int column = -1;
    Qt::SortOrder direction = Qt::AscendingOrder;

    [[nodiscard]] bool changesNothing() const { return words.isEmpty() && column < 0; }
    [[nodiscard]] std::vector<std::size_t> rowsOf(const Table& table) const;
};

/// A Table in the order and with the filter that the user chose.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit TableModel(QObject* parent = nullptr);

    void setTable(Table table);
    /// Keeps the rows in which every word occurs in some column of text.
    void setFilter(const QString& filter);
    /// A column of -1 restores the table's own order.
    void sort(int column, Qt::SortOrder order) override;

    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] const Column& column(int index) const {
        return table_.columns[static_cast<std::size_t>(index)];
    }
    [[nodiscard]] std::size_t tableRow(int row) const { return order_[static_cast<std::size_t>(row)]; }
    [[nodiscard]] bool isArranging() const { return awaited_; }
    /// Waits for a long table's filter and order, so that what follows acts on the rows that were asked for.
    void finishArranging();
    /// -1 if the row is filtered out.
    [[nodiscard]] int shownRow(std::size_t tableRow) const;
    /// From 0 to 1.
    [[nodiscard]] double barLength(const QModelIndex& index) const;
    /// The rows of the Table that are shown, in the order in which they are.
    [[nodiscard]] std::span<const std::size_t> order() const { return order_; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// The filter and the order are in force. For a long table, that comes a moment after they were set.
    void arranged();

private:
    [[nodiscard]] bool isSlowToArrange() const;
    void arrange();
    void arrangeAside();
    void show(std::vector<std::size_t> rows);

    Table table_;
    RowOrder wanted_;
    QFutureWatcher<std::vector<std::size_t>> arranging_;
    std::vector<std::size_t> order_;
    bool awaited_ = false;
    std::vector<double> longestBars_;
};

} // namespace recscope::ui
