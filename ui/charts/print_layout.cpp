// The part of ChartLayout that only print needs: text wraps, and takes as much room as it must.

#include "ui/charts/chart_layout.h"
#include "ui/charts/wrapped_text.h"
#include "ui/common/wording.h"

namespace recscope::ui {
namespace {

double printedHeight(const QStringList& lines, const QFont& font) {
    return static_cast<double>(lines.size()) * font.pixelSize() * 1.3;
}

/// Sets the entries in rows from the origin, and returns the size that they take.
QSizeF flowEntries(std::vector<LegendEntry>& entries, double width) {
    constexpr double gap = 12;
    QPointF next;
    QRectF taken;
    for (LegendEntry& entry : entries) {
        if (next.x() > 0 && next.x() + entry.area.width() > width) {
            next = QPointF(0, taken.bottom() + 2);
        }
        entry.area.moveTopLeft(next);
        next.rx() += entry.area.width() + gap;
        taken |= entry.area;
    }
    return taken.size();
}

} // namespace

QSizeF figureLayoutSize(const FigureStyle& style) {
    constexpr double pointsPerMm = 72 / 25.4;
    return QSizeF(style.widthMm, style.heightMm) * pointsPerMm * ChartLayout::labelPixels / style.fontPoints;
}

QRectF ChartLayout::layOutPrintFrame() {
    QRectF room = whole.adjusted(7, 5, -7, -4);
    const auto blockOf = [&](const QString& text, const QFont& font) {
        return QRectF(room.topLeft(),
                      QSizeF(room.width(), printedHeight(linesOf(text, font, room.width()), font)));
    };
    title = blockOf(toQString(data.title), titleFont);
    subtitle = blockOf(toQString(data.subtitle), labelFont).translated(0, title.height());
    room.setTop(subtitle.bottom());
    if (print->footnote && !data.provenance.empty()) {
        footnote = blockOf(toQString(data.provenance), smallFont);
        footnote.moveBottom(room.bottom());
        room.setBottom(footnote.top() - 3);
    }
    if (print->legend != LegendPlace::None) {
        layOutPrintLegend(room);
    }
    return room.adjusted(0, 8, 0, 0);
}

void ChartLayout::layOutPrintLegend(QRectF& room) {
    const bool beside = print->legend == LegendPlace::Right;
    const double widest = std::max(40.0, room.width() * (beside ? 0.36 : 1) - legendKeyWidth());
    for (std::size_t index = 0; index < data.series.size(); ++index) {
        if (isInLegend(data.series[index])) {
            const QStringList lines = linesOf(toQString(data.series[index].name), labelFont, widest);
            const QSizeF size(legendKeyWidth() + widthOfLines(lines, labelFont),
                              printedHeight(lines, labelFont));
            legend.push_back({index, QRectF(QPointF(), size), lines});
        }
    }
    if (legend.empty()) {
        return;
    }
    QRectF block(room.topLeft() + QPointF(0, 3), flowEntries(legend, beside ? 0 : room.width()));
    if (beside) {
        block.moveRight(room.right());
        room.setRight(block.left() - 6);
    } else if (print->legend == LegendPlace::Bottom) {
        block.moveBottom(room.bottom());
        room.setBottom(block.top() - 3);
    } else {
        room.setTop(block.bottom());
    }
    for (LegendEntry& entry : legend) {
        entry.area.translate(block.topLeft());
    }
}

} // namespace recscope::ui
