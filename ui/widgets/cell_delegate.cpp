#include "ui/widgets/cell_delegate.h"

#include "ui/common/theme.h"
#include "ui/common/wording.h"

#include <QPainter>
#include <QTableView>

namespace recscope::ui {
namespace {

void drawCellText(QPainter& painter, const QRect& area, Qt::Alignment alignment, const QString& text) {
    painter.drawText(area, static_cast<int>(alignment),
                     painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, area.width()));
}

void drawCheck(QPainter& painter, const QRect& area, bool checked, const QIcon& tick) {
    const QRect box(area.left(), area.center().y() - 7, 16, 16);
    painter.setPen(checked ? colours().action : colours().faint);
    painter.setBrush(checked ? colours().action : colours().card);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    if (checked) {
        tick.paint(&painter, box);
    }
}

void drawBadge(QPainter& painter, const QRect& area, const QString& text) {
    painter.setFont(fontOfSize(12, QFont::DemiBold));
    const int width = painter.fontMetrics().horizontalAdvance(text) + 20;
    const QRect badge(area.right() - width + 1, area.center().y() - 9, width, 19);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().goodFill);
    painter.drawRoundedRect(badge, 6, 6);
    painter.setPen(colours().good);
    painter.drawText(badge, Qt::AlignCenter, text);
}

void drawBar(QPainter& painter, const QRect& area, double length, bool muted, bool negative) {
    const int numberRoom = muted ? 22 : 64;
    QColor colour = negative ? colours().bad : colours().accent;
    colour.setAlphaF(muted ? 0.4F : 1);
    const double height = muted ? 8 : 12;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(area.left(), area.top() + (area.height() - height) / 2,
                                   length * (area.width() - numberRoom), height),
                            1.5, 1.5);
}

/// Sets the font for the number, and returns its colour.
QColor drawMarkedGround(QPainter& painter, const QRect& area, const QString& text) {
    painter.setFont(fontOfSize(13, QFont::Bold));
    // It reaches into the cell's padding, so that the number stays in line with the others.
    const int width = std::min(painter.fontMetrics().horizontalAdvance(text), area.width()) + 10;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().goodFill);
    painter.drawRoundedRect(QRectF(area.right() + 6 - width, QRectF(area).center().y() - 9.5, width, 19), 6,
                            6);
    return colours().good;
}

void drawRunMarker(QPainter& painter, const QRect& area, std::optional<int> style) {
    if (style) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours().ofStyle(*style));
        drawMarker(painter, *style, QPointF(area.left() + 5, QRectF(area).center().y()), 4);
    }
}

void drawDetailUnder(QPainter& painter, const QRect& number, const QString& detail) {
    painter.save();
    painter.setFont(fontOfSize(11));
    painter.setPen(colours().muted);
    drawCellText(painter, QRect(number.left(), number.bottom() + 2, number.width(), 15),
                 Qt::AlignRight | Qt::AlignVCenter, detail);
    painter.restore();
}

} // namespace

int CellDelegate::twoLineColumn() const {
    const std::vector<Column>& columns = model_.table().columns;
    const auto found = std::ranges::find(columns, ColumnKind::TwoLines, &Column::kind);
    return found == columns.end() ? -1 : static_cast<int>(found - columns.begin());
}

void CellDelegate::paintSecondLine(QPainter& painter, const QTableView& view, int row) const {
    if (const int column = twoLineColumn(); column >= 0) {
        const QRect cell = view.visualRect(model_.index(row, column));
        painter.setFont(fontOfSize(12));
        painter.setPen(view.isEnabled() ? colours().muted : colours().faint);
        drawCellText(
            painter,
            QRect(cell.left() + 7, cell.center().y() + 3, view.viewport()->width() - cell.left() - 14, 16),
            Qt::AlignVCenter, toQString(model_.column(column).detail(model_.tableRow(row))));
    }
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const Column& column = model_.column(index.column());
    const std::size_t row = model_.tableRow(index.row());
    const QString text = toQString(column.text(row));
    QRect area = option.rect.adjusted(7, 0, -7, 0);
    QColor ink = column.kind == ColumnKind::Link ? colours().accent : colours().text;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.45);
    painter->setFont(fontOfSize(13));
    const QString detail = column.hasSecondLine() ? toQString(column.detail(row)) : QString();
    if (twoLineColumn() >= 0 || model_.table().hasSecondLines()) {
        area = QRect(area.left(), area.center().y() - 17, area.width(), 19);
    }
    if (!detail.isEmpty()) {
        drawDetailUnder(*painter, area, detail);
    }
    if (column.style && (column.kind == ColumnKind::Text || column.kind == ColumnKind::Link)) {
        drawRunMarker(*painter, area, column.style(row));
        area.setLeft(area.left() + markerWidth);
    }
    if (column.kind == ColumnKind::TwoLines) {
        painter->setFont(fontOfSize(13, QFont::DemiBold));
    } else if (column.kind == ColumnKind::Check) {
        drawCheck(*painter, area, column.checked(row), tick_);
        ink = column.checked(row) ? ink : colours().faint;
        area.setLeft(option.rect.left() + checkWidth);
    } else if (column.kind == ColumnKind::Bar) {
        drawBar(*painter, area, model_.barLength(index), column.muted, column.number(row) < 0);
    } else if (column.kind == ColumnKind::Number && column.isMarked(row) && !text.isEmpty()) {
        ink = drawMarkedGround(*painter, area, text);
    } else if (column.muted) {
        ink = colours().muted;
    }
    if (column.kind != ColumnKind::Badge) {
        painter->setPen(ink);
        drawCellText(*painter, area,
                     (column.alignsRight() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter, text);
    } else if (!text.isEmpty()) {
        drawBadge(*painter, area, text);
    }
    painter->restore();
}

} // namespace recscope::ui
