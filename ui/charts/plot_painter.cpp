#include "ui/charts/plot_painter.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>

namespace recscope::ui {
namespace {

/// A category axis with labels on values takes any ticks and wording, which the numeric axes do not.
QCategoryAxis* makeAxis(const AxisScale& scale, const std::vector<Tick>& ticks, const Colours& colours) {
    auto* axis = new QCategoryAxis;
    const Span span = scale.span();
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setStartValue(span.low - span.length());
    for (const Tick& tick : ticks) {
        // Labels are parsed as HTML, and one that repeats is dropped: hence the escape and the comment.
        axis->append(QString("<span style='white-space:pre'>%1</span><!--%2-->")
                         .arg(tick.label.toHtmlEscaped(), QString::number(axis->count())),
                     scale.positionOf(tick.value));
    }
    axis->setRange(span.low, span.high);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(chartLabelFont());
    axis->setLabelsColor(colours.muted);
    axis->setGridLineVisible(false);
    axis->setLineVisible(false);
    return axis;
}

/// In positions, without the points that would fall on the pixel of the one before.
QList<QPointF> thinnedLine(const SeriesData& series, const ChartLayout& layout) {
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

QPen penOf(const SeriesData& series, const Colours& colours) {
    QColor colour = colours.ofStyle(series.style);
    colour.setAlphaF(series.ghost ? 0.3F : 1);
    QPen pen(colour, series.bold ? 2.75 : 1.75, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (series.dashed || series.kind == SeriesKind::Level) {
        pen.setWidthF(1.4);
        pen.setDashPattern({4, 3});
    }
    return pen;
}

void paintPlot(QPainter& painter, const ChartLayout& layout, const Colours& colours) {
    QGraphicsScene scene(layout.whole);
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    auto* chart = new QChart;
    scene.addItem(chart);
    chart->setBackgroundVisible(false);
    chart->legend()->hide();
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);

    QCategoryAxis* x = makeAxis(layout.x(), layout.x().ticks(), colours);
    QCategoryAxis* y = makeAxis(layout.y(), layout.yTicks(), colours);
    y->setReverse(layout.yRunsDown());
    chart->addAxis(x, Qt::AlignBottom);
    chart->addAxis(y, Qt::AlignLeft);
    // Backwards, so that the first series lies on top.
    for (auto series = layout.data.series.rbegin(); series != layout.data.series.rend(); ++series) {
        const bool drawn = series->kind == SeriesKind::Line || series->kind == SeriesKind::Curve ||
                           series->kind == SeriesKind::Level;
        if (drawn && !series->points.empty()) {
            auto* line = new QLineSeries;
            line->replace(thinnedLine(*series, layout));
            line->setPen(penOf(*series, colours));
            chart->addSeries(line);
            line->attachAxis(x);
            line->attachAxis(y);
        }
    }
    x->setRange(layout.x().span().low, layout.x().span().high);
    y->setRange(layout.y().span().low, layout.y().span().high);
    // In this order, or the axes stay where the automatic layout put them.
    chart->setPlotArea(layout.plot);
    chart->setGeometry(layout.whole);
    chart->layout()->activate();
    scene.render(&painter, layout.whole, layout.whole);
}

} // namespace recscope::ui
