#include "ui/charts/chart_painter.h"

#include "ui/charts/plot_painter.h"

#include <QPainter>
#include <QSet>

namespace recscope::ui {
namespace {

void drawLine(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text) {
    const QFontMetricsF metrics(painter.font());
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     metrics.elidedText(text.simplified(), Qt::ElideRight, area.width() + 1));
}

void paintLegend(QPainter& painter, const ChartLayout& layout, const Colours& colours) {
    for (const LegendEntry& entry : layout.legend) {
        const SeriesData& series = layout.data.series[entry.series];
        const QPointF centre(entry.area.left() + 9, entry.area.center().y());
        const bool filled = series.kind == SeriesKind::Columns || series.kind == SeriesKind::Bars;
        if (!filled && series.kind != SeriesKind::Dots) {
            painter.setPen(penOf(series, colours));
            painter.drawLine(centre - QPointF(8, 0), centre + QPointF(8, 0));
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.ofStyle(series.style));
        if (filled) {
            painter.drawRoundedRect(QRectF(centre - QPointF(3, 4), QSizeF(11, 8)), 1.5, 1.5);
        } else if (series.kind == SeriesKind::Curve || series.kind == SeriesKind::Dots) {
            drawMarker(painter, series.style, centre, 3);
        }
        painter.setPen(colours.text);
        drawLine(painter, entry.area.adjusted(ChartLayout::legendKeyWidth, 0, 0, 0), Qt::AlignLeft,
                 entry.label);
    }
}

void paintAxisTitles(QPainter& painter, const ChartLayout& layout) {
    drawLine(painter, layout.xTitle, Qt::AlignHCenter, layout.data.x.title);
    painter.save();
    painter.translate(layout.yTitle.bottomLeft());
    painter.rotate(-90);
    const double spare =
        layout.yTitle.height() - QFontMetricsF(painter.font()).horizontalAdvance(layout.data.y.title);
    // Centred on the plot where it fits, and reaching down beside the x labels where it does not.
    drawLine(
        painter,
        QRectF(QPointF(), layout.yTitle.size().transposed()).adjusted(std::clamp(spare, 0.0, 22.0), 0, 0, 0),
        Qt::AlignHCenter, layout.data.y.title);
    painter.restore();
}

void paintDots(QPainter& painter, const SeriesData& series, const ChartLayout& layout) {
    QColor colour = painter.brush().color();
    // Several groups need more ink to be told apart than one cloud does.
    const bool alone = layout.data.series.size() == 1;
    const bool many = series.points.size() > 200;
    colour.setAlphaF(many && alone ? 0.3F : 0.75F);
    painter.setBrush(colour);
    // One dot for each spot of two pixels keeps any number of points quick to draw.
    QSet<QPoint> taken;
    for (const ChartPoint& point : series.points) {
        const QPointF pixel = layout.pixelOf(point);
        if (layout.plot.contains(pixel) && !taken.contains((pixel / 2).toPoint())) {
            taken.insert((pixel / 2).toPoint());
            drawMarker(painter, series.style, pixel, many || !alone ? 1.8 : 3);
        }
    }
}

void paintMarkers(QPainter& painter, const SeriesData& series, const ChartLayout& layout,
                  const Colours& colours) {
    const QColor colour = penOf(series, colours).color();
    for (const ChartPoint& point : series.points) {
        if (const QPointF pixel = layout.pixelOf(point); layout.plot.adjusted(-1, -1, 1, 1).contains(pixel)) {
            const bool ring = point.x == series.ringAt;
            const double ringRadius = series.bold ? 5.5 : 3.8;
            painter.setPen(
                ring ? QPen(colour, series.bold ? 2.5 : 1.75, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                     : Qt::NoPen);
            painter.setBrush(ring ? colours.card : colour);
            drawMarker(painter, series.style, pixel, ring ? ringRadius : 3);
        }
    }
}

/// The strokes are upright or level, so holding their ends inside the plot clips them.
void paintSegments(QPainter& painter, const SeriesData& series, const ChartLayout& layout,
                   const Colours& colours) {
    const QRectF& plot = layout.plot;
    const auto held = [&](QPointF at) {
        return QPointF(std::clamp(at.x(), plot.left(), plot.right()),
                       std::clamp(at.y(), plot.top(), plot.bottom()));
    };
    painter.setPen(QPen(colours.ofStyle(series.style), 1.5));
    for (std::size_t point = 0; point + 1 < series.points.size(); point += 2) {
        const QPointF from = layout.pixelOf(series.points[point]);
        const QPointF to = layout.pixelOf(series.points[point + 1]);
        if (QRectF(from, to).normalized().adjusted(-1, -1, 1, 1).intersects(plot)) {
            painter.drawLine(held(from), held(to));
        }
    }
}

void paintCut(QPainter& painter, const ChartLayout& layout, const Colours& colours) {
    if (const std::optional<double> y = layout.cutPixel()) {
        painter.setPen(QPen(colours.text, 1.5, Qt::DashLine));
        painter.drawLine(QLineF(layout.plot.left(), *y, layout.plot.right(), *y));
        painter.setPen(QPen(colours.text, 2));
        painter.setBrush(colours.card);
        painter.drawEllipse(QPointF(layout.plot.right(), *y), 6, 6);
    }
}

/// Qt Charts is too slow for many dots, and cannot place columns on a continuous axis.
void paintMarks(QPainter& painter, const ChartLayout& layout, const Colours& colours) {
    for (std::size_t index = layout.data.series.size(); index-- > 0;) {
        const SeriesData& series = layout.data.series[index];
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.ofStyle(series.style));
        if (series.kind == SeriesKind::Dots) {
            paintDots(painter, series, layout);
        } else if (series.kind == SeriesKind::Segments) {
            paintSegments(painter, series, layout, colours);
        } else if (series.kind == SeriesKind::Curve) {
            paintMarkers(painter, series, layout, colours);
        } else if (series.kind == SeriesKind::Columns || series.kind == SeriesKind::Bars) {
            for (std::size_t point = 0; point < series.points.size(); ++point) {
                painter.drawRect(layout.barOf({index, point}).intersected(layout.plot));
            }
        }
    }
}

/// Qt Charts would add a line at the plot's edge, which reads as a tick that is not there.
void paintGrid(QPainter& painter, const ChartLayout& layout, const Colours& colours) {
    const QRectF& plot = layout.plot;
    painter.setPen(QPen(colours.grid, 1));
    for (const Tick& tick : layout.yRunsDown() ? layout.x().ticks() : layout.yTicks()) {
        const QPointF at = layout.pixelOf({tick.value, tick.value});
        painter.drawLine(layout.yRunsDown() ? QLineF(at.x(), plot.top(), at.x(), plot.bottom())
                                            : QLineF(plot.left(), at.y(), plot.right(), at.y()));
    }
    painter.setPen(QPen(colours.field, 1));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
}

void paintCursor(QPainter& painter, const ChartLayout& layout, const Colours& colours) {
    const QRectF& plot = layout.plot;
    const double x = layout.data.cursor ? layout.pixelOf({*layout.data.cursor}).x() : -1;
    if (x >= plot.left() && x <= plot.right()) {
        QColor colour = colours.accent;
        colour.setAlphaF(0.5F);
        painter.setPen(QPen(colour, 1));
        painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()));
    }
}

} // namespace

void paintChart(QPainter& painter, const ChartLayout& layout, const Colours& colours) {
    const ChartData& data = layout.data;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(chartTitleFont());
    painter.setPen(colours.text);
    drawLine(painter, layout.title, Qt::AlignLeft, data.title);
    painter.setFont(chartLabelFont());
    painter.setPen(colours.muted);
    drawLine(painter, layout.subtitle, Qt::AlignLeft, data.subtitle);
    if (!data.message.isEmpty()) {
        painter.setFont(fontOfSize(13));
        painter.drawText(layout.whole.adjusted(28, 20, -28, -20), Qt::AlignCenter | Qt::TextWordWrap,
                         data.message);
        return;
    }
    if (std::ranges::all_of(data.series, [](const SeriesData& series) { return series.points.empty(); })) {
        return;
    }
    if (!layout.footnote.isEmpty()) {
        drawLine(painter, layout.footnote, Qt::AlignLeft, data.provenance);
    }
    paintAxisTitles(painter, layout);
    paintLegend(painter, layout, colours);
    paintGrid(painter, layout, colours);
    paintCursor(painter, layout, colours);
    paintPlot(painter, layout, colours);
    paintMarks(painter, layout, colours);
    paintCut(painter, layout, colours);
}

} // namespace recscope::ui
