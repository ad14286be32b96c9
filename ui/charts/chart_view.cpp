#include "ui/charts/chart_view.h"

#include "ui/charts/chart_painter.h"
#include "ui/common/wording.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace recscope::ui {

ChartView::ChartView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 190);
}

void ChartView::setChart(Chart chart) {
    chart.cut = holdingCut_ && chart.cut ? chart_.cut : chart.cut;
    if (chart == chart_) {
        return;
    }
    if (chart.x.title != chart_.x.title || chart.y.title != chart_.y.title ||
        chart.provenance != chart_.provenance) {
        zoom_.reset();
    }
    highlight(std::nullopt);
    chart_ = std::move(chart);
    setAccessibleName(toQString(chart_.title));
    setAccessibleDescription(chart_.message.empty() ? toQString(chart_.help) : toQString(chart_.message));
    invalidate();
}

const ChartLayout& ChartView::chartLayout() {
    if (!layout_ || layout_->whole.size() != size()) {
        layout_.emplace(chart_, size(), zoom_);
        picture_ = {};
    }
    return *layout_;
}

void ChartView::resetZoom() {
    zoom_.reset();
    invalidate();
}

void ChartView::invalidate() {
    layout_.reset();
    update();
}

bool ChartView::event(QEvent* event) {
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange) {
        invalidate();
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
        highlight(std::nullopt);
    } else if (const auto* help = dynamic_cast<QHelpEvent*>(event);
               help != nullptr && event->type() == QEvent::ToolTip) {
        if (const LegendEntry* entry = legendAt(help->pos())) {
            QToolTip::showText(help->globalPos(), asToolTip(toQString(chart_.series[entry->series].name)),
                               this);
        } else if (help->pos().y() < chartLayout().subtitle.bottom()) {
            QToolTip::showText(help->globalPos(), asToolTip(toQString(chart_.help)), this);
        }
        return true;
    }
    return QWidget::event(event);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    const ChartLayout& layout = chartLayout();
    const bool outdated = picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatio();
    if (outdated) {
        picture_ = QPixmap(size() * devicePixelRatio());
        picture_.setDevicePixelRatio(devicePixelRatio());
        picture_.fill(Qt::transparent);
        QPainter painter(&picture_);
        paintChart(painter, layout, colours());
    }
    QPainter painter(this);
    painter.setOpacity(chart_.stale || !isEnabled() ? 0.4 : 1);
    painter.drawPixmap(0, 0, picture_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (highlighted_) {
        painter.setPen(QPen(colours().text, 1.5));
        const Series& series = chart_.series[highlighted_->series];
        const double radius = series.kind == SeriesKind::Dots && series.bold ? 8 : 6;
        if (series.kind == SeriesKind::HeatMap) {
            painter.drawRect(layout.cellOf(series.points[highlighted_->point]));
        } else {
            painter.drawEllipse(layout.anchorOf(*highlighted_), radius, radius);
        }
    }
    painter.setPen(colours().accent);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.drawRoundedRect(layout.whole.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    if (!dragged_.isEmpty()) {
        painter.setOpacity(0.2);
        painter.fillRect(dragged_, colours().accent);
    }
    if (outdated) {
        Q_EMIT redrawn();
    }
}

const LegendEntry* ChartView::legendAt(QPointF pixel) {
    const std::vector<LegendEntry>& legend = chartLayout().legend;
    const auto found =
        std::ranges::find_if(legend, [&](const LegendEntry& entry) { return entry.area.contains(pixel); });
    return found == legend.end() ? nullptr : &*found;
}

QString ChartView::describe(PointRef point) const {
    const Series& series = chart_.series[point.series];
    const ChartPoint& at = series.points[point.point];
    const auto line = [](const Axis& axis, double value) {
        return axis.title.empty() ? axisValueText(axis, value)
                                  : tr("%1: %2").arg(toQString(axis.title), axisValueText(axis, value));
    };
    QStringList lines{at.label.empty() ? toQString(series.name) : toQString(at.label),
                      series.kind == SeriesKind::Level || series.kind == SeriesKind::Segments
                          ? QString()
                          : line(chart_.x, at.x),
                      line(chart_.y, at.y)};
    const bool cell = series.kind == SeriesKind::HeatMap;
    if (cell) {
        lines << line(chart_.shade, at.shade);
    }
    if (at.interval) {
        const Axis& along = series.kind == SeriesKind::Bars ? chart_.x : chart_.y;
        const Axis axis{.style = cell ? chart_.shade.style : along.style};
        lines << tr("95% confidence interval %1 to %2")
                     .arg(axisValueText(axis, at.interval->low), axisValueText(axis, at.interval->high));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

void ChartView::highlight(std::optional<PointRef> point) {
    if (point == highlighted_) {
        return;
    }
    highlighted_ = point;
    if (point) {
        QToolTip::showText(mapToGlobal(chartLayout().anchorOf(*point).toPoint()), asToolTip(describe(*point)),
                           this);
    } else {
        QToolTip::hideText();
    }
    update();
}

void ChartView::activate(PointRef point) {
    const Series& series = chart_.series[point.series];
    if (chart_.clickable && !chart_.stale) {
        if (series.kind == SeriesKind::Level) {
            Q_EMIT legendClicked(series.style);
        } else {
            // A copy, since a receiver may replace the chart.
            Q_EMIT pointClicked(ChartPoint(series.points[point.point]), series.style);
        }
    }
}

bool ChartView::isOnCut(QPointF pixel) {
    const std::optional<double> cut = chartLayout().cutPixel();
    return cut && std::abs(pixel.y() - *cut) <= 7 && !chart_.stale;
}

void ChartView::moveCut(double pixel) {
    const double height = chartLayout().cutAt(pixel);
    chart_.cut = height;
    invalidate();
    Q_EMIT cutDragged(height);
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    holdingCut_ = event->button() == Qt::LeftButton && isOnCut(event->position());
    if (event->button() == Qt::LeftButton && !holdingCut_) {
        pressedAt_ = event->position();
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    constexpr double leastDrag = 8;
    if (holdingCut_ || (!pressedAt_ && isOnCut(event->position()))) {
        highlight(std::nullopt);
        setCursor(Qt::SplitVCursor);
        if (holdingCut_) {
            moveCut(event->position().y());
        }
        return;
    }
    const ChartLayout& layout = chartLayout();
    if (pressedAt_ && layout.plot.contains(*pressedAt_) && chart_.message.empty()) {
        const QRectF area = QRectF(*pressedAt_, event->position()).normalized();
        // A flat drag zooms along x alone.
        const QRectF band(area.left(), layout.plot.top(), area.width(), layout.plot.height());
        dragged_ = area.width() < leastDrag
                       ? QRectF()
                       : (area.height() < leastDrag ? band : area).intersected(layout.plot);
        update();
    }
    highlight(dragged_.isEmpty() ? layout.pointNear(event->position()) : std::nullopt);
    const bool target = highlighted_ || legendAt(event->position()) != nullptr;
    setCursor(target && chart_.clickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    holdingCut_ = false;
    if (!std::exchange(pressedAt_, std::nullopt)) {
        return;
    }
    if (const QRectF area = std::exchange(dragged_, {}); !area.isEmpty()) {
        zoom_ = chartLayout().zoomTo(area);
        invalidate();
    } else if (const std::optional<PointRef> point = chartLayout().pointNear(event->position())) {
        activate(*point);
    } else if (const LegendEntry* entry = legendAt(event->position()); entry != nullptr && chart_.clickable) {
        Q_EMIT legendClicked(chart_.series[entry->series].style);
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    resetZoom();
}

void ChartView::step(int series, int points) {
    if (chart_.series.empty() || !chart_.message.empty()) {
        return;
    }
    if (highlighted_ && chart_.series[highlighted_->series].kind == SeriesKind::HeatMap) {
        highlight(chartLayout().cellBeside(*highlighted_, points, series));
        return;
    }
    const auto moved = [](std::size_t from, int by, std::size_t count) {
        return static_cast<std::size_t>(
            std::clamp(static_cast<int>(from) + by, 0, static_cast<int>(count) - 1));
    };
    const PointRef from = highlighted_.value_or(PointRef{});
    const std::size_t target = moved(from.series, highlighted_ ? series : 0, chart_.series.size());
    if (const Series& next = chart_.series[target]; !next.points.empty() && !next.ghost) {
        highlight(PointRef{target, moved(from.point, highlighted_ ? points : 0, next.points.size())});
    }
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        step(0, event->key() == Qt::Key_Left ? -1 : 1);
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        step(event->key() == Qt::Key_Up ? -1 : 1, 0);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (highlighted_) {
            activate(*highlighted_);
        }
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace recscope::ui
