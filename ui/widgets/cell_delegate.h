#pragma once

#include "ui/widgets/table_model.h"

#include <QStyledItemDelegate>

namespace recscope::ui {

/// Paints the cells of a TableModel by their column's kind.
class CellDelegate : public QStyledItemDelegate {
public:
    /// How far the box of a `Check` cell reaches into it.
    static constexpr int checkWidth = 30;

    CellDelegate(const TableModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    const TableModel& model_;
};

} // namespace recscope::ui
