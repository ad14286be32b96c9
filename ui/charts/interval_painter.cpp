#include "ui/charts/series_look.h"
#include "ui/charts/series_painters.h"

#include <QPainter>

namespace recscope::ui {
namespace {

bool hasBand(const Series& series) {
    const auto intervals = std::ranges::count_if(
        series.points, [](const ChartPoint& point) { return point.interval.has_value(); });
    return !series.ghost && isLineLike(series) && intervals >= (series.kind == SeriesKind::Level ? 1 : 2);
}

QPolygonF bandOf(const Series& series, const ChartLayout& layout) {
    QPolygonF outline;
    for (const ChartPoint& point : series.points) {
        if (point.interval) {
            outline.prepend(layout.pixelOf({point.x, point.interval->low}));
            outline.append(layout.pixelOf({point.x, point.interval->high}));
        }
    }
    if (series.kind == SeriesKind::Level) {
        outline = QRectF(QPointF(layout.plot.left(), outline.back().y()),
                         QPointF(layout.plot.right(), outline.front().y()));
    }
    const bool inside = layout.plot.adjusted(-1, -1, 1, 1).contains(outline.boundingRect());
    return inside ? outline : outline.intersected(layout.plot);
}

QLineF whiskerOf(PointRef point, const ChartLayout& layout) {
    const Series& series = layout.data.series[point.series];
    const auto [low, high] = *series.points[point.point].interval;
    const QPointF anchor = layout.anchorOf(point);
    const QPointF from = layout.pixelOf({low, low});
    const QPointF to = layout.pixelOf({high, high});
    return series.kind == SeriesKind::Bars ? QLineF(from.x(), anchor.y(), to.x(), anchor.y())
                                           : QLineF(anchor.x(), from.y(), anchor.x(), to.y());
}

void drawWhisker(QPainter& painter, const QLineF& whisker, QPointF cap, const QRectF& plot) {
    if (const std::optional<QLineF> inside = clippedStroke(whisker, plot)) {
        painter.drawLine(*inside);
    }
    // An end that is out of view gets no cap, so that the interval is seen to go on.
    for (const QPointF end : {whisker.p1(), whisker.p2()}) {
        if (plot.contains(end)) {
            painter.drawLine(end - cap, end + cap);
        }
    }
}

} // namespace

void paintBands(QPainter& painter, const ChartLayout& layout, const Colours& colours) {
    painter.setPen(Qt::NoPen);
    for (const Series& series : layout.data.series) {
        if (hasBand(series)) {
            QColor colour = colours.ofStyle(series.style);
            const float strength = series.kind == SeriesKind::Level ? 0.09F : 0.16F;
            colour.setAlphaF(layout.blackAndWhite() ? strength * 0.6F : strength);
            painter.setBrush(colour);
            painter.drawPolygon(bandOf(series, layout));
        }
    }
}

void paintWhiskers(QPainter& painter, const ChartLayout& layout, std::size_t series, const Colours& colours) {
    const Series& drawn = layout.data.series[series];
    if (drawn.ghost || drawn.kind == SeriesKind::HeatMap || hasBand(drawn)) {
        return;
    }
    // On a bar, the bar's own colour would not show.
    painter.setPen(QPen(isBarLike(drawn) ? colours.text : colours.ofStyle(drawn.style), 1.2));
    const QPointF cap = drawn.kind == SeriesKind::Bars ? QPointF(0, 2.5) : QPointF(2.5, 0);
    for (std::size_t point = 0; point < drawn.points.size(); ++point) {
        if (drawn.points[point].interval) {
            drawWhisker(painter, whiskerOf({series, point}, layout), cap, layout.plot);
        }
    }
}

} // namespace recscope::ui
