#include "ui/charts/chart_painter.h"

#include "ui/charts/series_look.h"
#include "ui/charts/series_painters.h"
#include "ui/common/wording.h"

#include <QPainter>
#include <QSet>

namespace recscope::ui {
namespace {

void drawTextLines(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QStringList& lines) {
    QRectF line = area;
    line.setHeight(area.height() / std::max(1.0, static_cast<double>(lines.size())));
    for (const QString& text : lines) {
        painter.drawText(line, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, text);
        line.translate(0, line.height());
    }
}

void drawFitted(QPainter& painter, const ChartLayout& layout, const QRectF& area, const QFont& font,
                const QString& text, Qt::Alignment alignment = Qt::AlignLeft) {
    painter.setFont(font);
    drawTextLines(painter, area, alignment, layout.linesOf(text, font, area.width()));
}

void paintLegend(QPainter& painter, const ChartLayout& layout, const Colours& colours) {
    const QPointF half(layout.legendKeyWidth() / 2 - 3, 0);
    for (const LegendEntry& entry : layout.legend) {
        const Series& series = layout.data.series[entry.series];
        const double firstLine = entry.area.height() / std::max(1.0, static_cast<double>(entry.lines.size()));
        const QPointF centre = entry.area.topLeft() + half + QPointF(1, firstLine / 2);
        if (isBarLike(series)) {
            const QRectF sample(centre - QPointF(half.x() - 5, 4), centre + half + QPointF(0, 4));
            fillBar(painter, layout, entry.series, sample, colours);
        } else if (series.kind != SeriesKind::Dots) {
            painter.setPen(penOf(layout, entry.series, colours));
            painter.drawLine(centre - half, centre + half);
        }
        // A marker would cover the gap that tells a dashed line from its solid twin.
        if ((series.kind == SeriesKind::Curve && (!series.dashed || layout.blackAndWhite())) ||
            series.kind == SeriesKind::Dots) {
            useMarkerInk(painter, layout, series.style, colours.ofStyle(series.style));
            drawMarker(painter, series.style, centre, series.kind == SeriesKind::Dots && series.bold ? 4 : 3);
        }
        painter.setPen(colours.text);
        drawTextLines(painter, entry.area.adjusted(layout.legendKeyWidth(), 0, 0, 0), Qt::AlignLeft,
                      entry.lines);
    }
}

void drawUpwards(QPainter& painter, const ChartLayout& layout, const QRectF& area, const QString& text) {
    painter.save();
    painter.translate(area.bottomLeft());
    painter.rotate(-90);
    const double spare = area.height() - QFontMetricsF(layout.labelFont).horizontalAdvance(text);
    // Centred on the plot where it fits, and reaching down beside the x labels where it does not.
    const QRectF turned =
        QRectF(QPointF(), area.size().transposed()).adjusted(std::clamp(spare, 0.0, 22.0), 0, 0, 0);
    drawFitted(painter, layout, turned, layout.labelFont, text, Qt::AlignHCenter);
    painter.restore();
}

void paintAxisTitles(QPainter& painter, const ChartLayout& layout) {
    drawFitted(painter, layout, layout.xTitle, layout.labelFont, toQString(layout.data.x.title),
               Qt::AlignHCenter);
    drawUpwards(painter, layout, layout.yTitle, toQString(layout.data.y.title));
    if (!layout.shadeKey.isEmpty()) {
        drawUpwards(painter, layout, layout.shadeTitle, toQString(layout.data.shade.title));
    }
}

bool isInPlot(QPointF pixel, const ChartLayout& layout) {
    return layout.plot.adjusted(-1, -1, 1, 1).contains(pixel);
}

void paintDots(QPainter& painter, const Series& series, const ChartLayout& layout, const Colours& colours) {
    QColor colour = colours.ofStyle(series.style);
    // Several groups need more ink to be told apart than one cloud does.
    const bool alone = layout.data.series.size() == 1;
    const bool many = series.points.size() >= 200;
    const float ink = many && alone ? 0.3F : 0.75F;
    const double small = many ? 1.8 : 2.8;
    const double radius = series.bold ? 5 : small;
    colour.setAlphaF(series.bold ? 1 : ink);
    useMarkerInk(painter, layout, series.style, colour);
    if (series.bold && painter.pen().style() == Qt::NoPen) {
        painter.setPen(QPen(colours.card, 0.8)); // So that markers which overlap stay apart.
    }
    // One dot for each spot of two pixels keeps any number of points quick to draw.
    QSet<QPoint> taken;
    for (const ChartPoint& point : series.points) {
        const QPointF pixel = layout.pixelOf(point);
        if (isInPlot(pixel, layout) && !taken.contains((pixel / 2).toPoint())) {
            taken.insert((pixel / 2).toPoint());
            drawMarker(painter, series.style, pixel, radius);
        }
    }
    const auto ringed = series.ringAt ? std::ranges::find(series.points, *series.ringAt, &ChartPoint::x)
                                      : series.points.end();
    if (ringed != series.points.end() && isInPlot(layout.pixelOf(*ringed), layout)) {
        painter.setPen(QPen(colours.ofStyle(series.style), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(layout.pixelOf(*ringed), radius + 4, radius + 4);
    }
}

void paintMarkers(QPainter& painter, std::size_t index, const ChartLayout& layout, const Colours& colours) {
    const Series& series = layout.data.series[index];
    const QColor colour = penOf(layout, index, colours).color();
    const QPen ringPen(colour, series.bold ? 2.5 : 1.75, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const double ringRadius = series.bold ? 5.5 : 3.8;
    for (const ChartPoint& point : series.points) {
        if (const QPointF pixel = layout.pixelOf(point); isInPlot(pixel, layout)) {
            const bool ring = point.x == series.ringAt;
            if (ring) {
                painter.setPen(ringPen);
                painter.setBrush(colours.card);
            } else {
                useMarkerInk(painter, layout, series.style, colour);
            }
            drawMarker(painter, series.style, pixel, ring ? ringRadius : 3);
        }
    }
}

void paintBars(QPainter& painter, std::size_t index, const ChartLayout& layout, const Colours& colours) {
    for (std::size_t point = 0; point < layout.data.series[index].points.size(); ++point) {
        if (const QRectF bar = layout.barOf({index, point}).intersected(layout.plot); !bar.isEmpty()) {
            fillBar(painter, layout, index, bar, colours);
        }
    }
}

/// The strokes are upright or level, so holding their ends inside the plot clips them.
void paintSegments(QPainter& painter, std::size_t index, const ChartLayout& layout, const Colours& colours) {
    const Series& series = layout.data.series[index];
    const QRectF& plot = layout.plot;
    const auto held = [&](QPointF at) {
        return QPointF(std::clamp(at.x(), plot.left(), plot.right()),
                       std::clamp(at.y(), plot.top(), plot.bottom()));
    };
    painter.setPen(layout.blackAndWhite() ? penOf(layout, index, colours)
                                          : QPen(colours.ofStyle(series.style), 1.5));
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
        if (!layout.print) {
            painter.setPen(QPen(colours.text, 2));
            painter.setBrush(colours.card);
            painter.drawEllipse(QPointF(layout.plot.right(), *y), 6, 6);
        }
    }
}

void paintSeries(QPainter& painter, std::size_t index, const ChartLayout& layout, const Colours& colours) {
    const Series& series = layout.data.series[index];
    if (isBarLike(series)) {
        paintBars(painter, index, layout, colours);
    }
    paintWhiskers(painter, layout, index, colours);
    if (series.kind == SeriesKind::Dots) {
        paintDots(painter, series, layout, colours);
    } else if (series.kind == SeriesKind::Segments) {
        paintSegments(painter, index, layout, colours);
    } else if (series.kind == SeriesKind::Curve) {
        paintMarkers(painter, index, layout, colours);
    } else if (series.kind == SeriesKind::HeatMap) {
        paintCells(painter, layout, series, colours);
    }
}

/// Qt Charts is too slow for many dots, and cannot place columns on a continuous axis.
void paintMarks(QPainter& painter, const ChartLayout& layout, const Colours& colours) {
    for (const bool onTop : {false, true}) {
        for (std::size_t index = layout.data.series.size(); index-- > 0;) {
            const Series& series = layout.data.series[index];
            if (onTop == (series.kind == SeriesKind::Dots && series.bold)) {
                paintSeries(painter, index, layout, colours);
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
    const Chart& data = layout.data;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.text);
    drawFitted(painter, layout, layout.title, layout.titleFont, toQString(data.title));
    painter.setPen(colours.muted);
    drawFitted(painter, layout, layout.subtitle, layout.labelFont, toQString(data.subtitle));
    if (!data.message.empty()) {
        painter.setFont(fontOfSize(13));
        painter.drawText(layout.whole.adjusted(28, 20, -28, -20), Qt::AlignCenter | Qt::TextWordWrap,
                         toQString(data.message));
        return;
    }
    if (std::ranges::all_of(data.series, [](const Series& series) { return series.points.empty(); })) {
        return;
    }
    if (!layout.footnote.isEmpty()) {
        drawFitted(painter, layout, layout.footnote, layout.smallFont, toQString(data.provenance));
    }
    paintAxisTitles(painter, layout);
    paintLegend(painter, layout, colours);
    if (isHeatMap(data)) {
        paintShadeKey(painter, layout, colours);
    } else {
        paintGrid(painter, layout, colours);
        paintBands(painter, layout, colours);
        paintCursor(painter, layout, colours);
    }
    paintPlot(painter, layout, colours);
    paintMarks(painter, layout, colours);
    paintCut(painter, layout, colours);
}

} // namespace recscope::ui
