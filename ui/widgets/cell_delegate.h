#pragma once

#include "ui/widgets/table_model.h"

#include <QIcon>
#include <QStyledItemDelegate>

class QTableView;

namespace recscope::ui {

/// Paints the cells of a TableModel by their column's kind.
class CellDelegate : public QStyledItemDelegate {
public:
    /// How far the box of a `Check` cell reaches into it.
    static constexpr int checkWidth = 30;
    /// How far a run's marker moves the text of its cell.
    static constexpr int markerWidth = 18;

    CellDelegate(const TableModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

    /// It runs on under the columns to its right, so the view has it painted for the whole row.
    void paintSecondLine(QPainter& painter, const QTableView& view, int row) const;

private:
    /// -1 if there is none.
    [[nodiscard]] int twoLineColumn() const;
    const TableModel& model_;
    /// Kept, since each new icon reads its file and adds a picture to Qt's cache.
    QIcon tick_{":/icons/check.svg"};
};

} // namespace recscope::ui
