#include "ui/charts/series_look.h"
#include "ui/charts/series_painters.h"
#include "ui/common/wording.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>

namespace recscope::ui {
namespace {

/// A category axis with labels on values takes any ticks and wording, which the numeric axes do not.
QCategoryAxis* makeAxis(const AxisScale& scale, const std::vector<Tick>& ticks, const QFont& font,
                        const Colours& colours) {
    auto* axis = new QCategoryAxis;
    const Span span = scale.span();
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setStartValue(span.low - span.length());
    for (const Tick& tick : ticks) {
        // Labels are parsed as HTML, and one that repeats is dropped: hence the escape and the comment.
        axis->append(QString("<span style='white-space:pre'>%1</span><!--%2-->")
                         .arg(toQString(tick.label).toHtmlEscaped(), QString::number(axis->count())),
                     scale.positionOf(tick.value));
    }
    axis->setRange(span.low, span.high);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(font);
    axis->setLabelsColor(colours.muted);
    axis->setGridLineVisible(false);
    axis->setLineVisible(false);
    return axis;
}

/// In positions, without the points that would fall on the pixel of the one before.
QList<QPointF> thinnedLine(const Series& series, const ChartLayout& layout) {
    QList<QPointF> line;
    if (series.kind == SeriesKind::Level) {
        const double y = layout.y().positionOf(series.points.front().y);
        return {{layout.x().span().low, y}, {layout.x().span().high, y}};
    }
    QPointF last;
    for (const ChartPoint& point : series.points) {
        const QPointF pixel = layout.pixelOf(point);
        if (line.isEmpty() || &point == &series.points.back() || (pixel - last).manhattanLength() >= 1) {
            line.append({layout.x().positionOf(point.x), layout.y().positionOf(point.y)});
            last = pixel;
        }
    }
    return line;
}

} // namespace

void paintPlot(QPainter& painter, const ChartLayout& layout, const Colours& colours) {
    QGraphicsScene scene(layout.whole);
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    auto* chart = new QChart;
    scene.addItem(chart);
    chart->setBackgroundVisible(false);
    chart->legend()->hide();
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);

    QCategoryAxis* x = makeAxis(layout.x(), layout.x().ticks(), layout.labelFont, colours);
    QCategoryAxis* y = makeAxis(layout.y(), layout.yTicks(), layout.labelFont, colours);
    y->setReverse(layout.yRunsDown());
    chart->addAxis(x, Qt::AlignBottom);
    chart->addAxis(y, Qt::AlignLeft);
    const Span across = layout.x().span();
    const Span up = layout.y().span();
    const QRectF inView(QPointF(across.low, up.low), QPointF(across.high, up.high));
    // Backwards, so that the first series lies on top.
    for (std::size_t index = layout.data.series.size(); index-- > 0;) {
        const Series& series = layout.data.series[index];
        if (!isLineLike(series) || series.points.empty()) {
            continue;
        }
        for (const QPolygonF& piece : clippedLine(thinnedLine(series, layout), inView)) {
            auto* line = new QLineSeries;
            line->replace(piece);
            line->setPen(penOf(layout, index, colours));
            chart->addSeries(line);
            line->attachAxis(x);
            line->attachAxis(y);
        }
    }
    x->setRange(across.low, across.high);
    y->setRange(up.low, up.high);
    // In this order, or the axes stay where the automatic layout put them.
    chart->setPlotArea(layout.plot);
    chart->setGeometry(layout.whole);
    chart->layout()->activate();
    painter.setBrush(Qt::NoBrush); // Qt Charts would fill a dashed line with it.
    scene.render(&painter, layout.whole, layout.whole);
}

} // namespace recscope::ui
