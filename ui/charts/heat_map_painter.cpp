#include "ui/charts/series_painters.h"
#include "ui/charts/wrapped_text.h"
#include "ui/common/wording.h"

#include <QPainter>

#include <cmath>

namespace recscope::ui {
namespace {

/// `share` runs from 0 to 1.
QColor shadeColour(double share, bool grey) {
    // One hue that darkens evenly, and whose ends differ from a light card and from a dark one.
    static const std::vector<QColor> blues{0xe3eff9, 0xa6cde8, 0x5aa5d4, 0x1476b4, 0x0b4a7c};
    static const std::vector<QColor> greys{0xf0f0f0, 0x282828};
    const std::vector<QColor>& stops = grey ? greys : blues;
    const double place = (share > 0 ? std::min(share, 1.0) : 0) * static_cast<double>(stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mixHash = [&](int (QColor::*channel)() const) {
        return qRound(std::lerp((stops[below].*channel)(), (stops[below + 1].*channel)(),
                                place - static_cast<double>(below)));
    };
    return {mixHash(&QColor::red), mixHash(&QColor::green), mixHash(&QColor::blue)};
}

QColor inkOnShade(const QColor& ground) {
    return 0.21 * ground.red() + 0.72 * ground.green() + 0.07 * ground.blue() > 118 ? Qt::black : Qt::white;
}

QString shadeText(NumberStyle style, double value) {
    if (style == NumberStyle::Percent) {
        return toQString(formatPercent(value));
    }
    return style == NumberStyle::Count ? toQString(formatCount(value)) : toQString(formatNumber(value));
}

void outlineCurrentCell(QPainter& painter, const ChartLayout& layout, const Series& series,
                        const Colours& colours) {
    const QRectF cell =
        layout.data.cursor && series.ringAt ? layout.cellOf({*layout.data.cursor, *series.ringAt}) : QRectF();
    if (!cell.isEmpty()) {
        // One of the two lines shows on any shade.
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colours.card, 1.5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(cell.adjusted(1.5, 1.5, -1.5, -1.5));
        painter.setPen(QPen(colours.text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(cell);
    }
}

} // namespace

void paintCells(QPainter& painter, const ChartLayout& layout, const Series& series, const Colours& colours) {
    QStringList values;
    for (const ChartPoint& point : series.points) {
        values << shadeText(layout.data.shade.style, point.shade);
    }
    // By the widest, so that cells of one size either all have their value or none has.
    const bool roomy =
        widthOfLines(values, layout.labelFont) + 6 <= layout.plot.width() / layout.x().span().length();
    painter.save();
    painter.setFont(roomy ? layout.labelFont : layout.smallFont);
    const double needed = widthOfLines(values, painter.font()) + 3;
    for (std::size_t index = 0; index < series.points.size(); ++index) {
        const ChartPoint& point = series.points[index];
        const QRectF cell = layout.cellOf(point);
        if (cell.isEmpty()) {
            continue;
        }
        const QColor ground = shadeColour(layout.shade().shareOf(point.shade), layout.blackAndWhite());
        const double gap = std::min(cell.width(), cell.height()) > 6 ? 0.5 : 0;
        painter.fillRect(cell.adjusted(gap, gap, -gap, -gap), ground);
        if (cell.width() >= needed && cell.height() >= 13) {
            painter.setPen(inkOnShade(ground));
            painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, values[static_cast<qsizetype>(index)]);
        }
    }
    outlineCurrentCell(painter, layout, series, colours);
    painter.restore();
}

void paintShadeKey(QPainter& painter, const ChartLayout& layout, const Colours& colours) {
    // Steps, because a gradient in an SVG has an id, which two figures in one page would share.
    constexpr int steps = 48;
    const QRectF& key = layout.shadeKey;
    const double step = key.height() / steps;
    for (int index = 0; index < steps; ++index) {
        // Each reaches under the next, so that no seam shows.
        const QRectF strip(key.left(), key.bottom() - (index + 2) * step, key.width(), 2 * step);
        painter.fillRect(strip.intersected(key), shadeColour((index + 0.5) / steps, layout.blackAndWhite()));
    }
    painter.setPen(colours.muted);
    double free = key.bottom() + 1;
    for (const Tick& tick : layout.shade().ticks()) {
        if (const double y = key.bottom() - key.height() * layout.shade().shareOf(tick.value); y < free) {
            painter.drawText(QRectF(key.right() + 4, y - 8, 1, 16), Qt::AlignVCenter | Qt::TextDontClip,
                             toQString(tick.label));
            free = y - 13;
        }
    }
}

} // namespace recscope::ui
