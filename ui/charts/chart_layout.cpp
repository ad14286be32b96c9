#include "ui/charts/chart_layout.h"

#include "ui/common/theme.h"

#include <QFontMetricsF>
#include <QLineF>

#include <algorithm>

namespace recscope::ui {
namespace {

constexpr double chartMargin = 14;
constexpr double lineHeight = 17;

bool isBarLike(const SeriesData& series) {
    return series.kind == SeriesKind::Columns || series.kind == SeriesKind::Bars;
}

std::vector<double> xValuesOf(const ChartData& data) {
    std::vector<double> values;
    for (const SeriesData& series : data.series) {
        const bool wide = series.kind == SeriesKind::Columns && data.x.kind != AxisKind::Categories;
        for (const ChartPoint& point : series.points) {
            if (wide) {
                values.insert(values.end(),
                              {point.x - series.columnWidth / 2, point.x + series.columnWidth / 2});
            } else if (series.kind != SeriesKind::Level) {
                values.push_back(point.x);
            }
        }
    }
    for (const Tick& tick : data.x.ticks) {
        values.push_back(tick.value);
    }
    if (data.cursor) {
        values.push_back(*data.cursor);
    }
    return values;
}

std::vector<double> yValuesOf(const ChartData& data) {
    std::vector<double> values;
    for (const SeriesData& series : data.series) {
        for (const ChartPoint& point : series.points) {
            values.push_back(point.y);
        }
    }
    return values;
}

} // namespace

QFont chartTitleFont() {
    return fontOfSize(14, QFont::DemiBold);
}

QFont chartLabelFont() {
    return fontOfSize(11);
}

ChartLayout::ChartLayout(const ChartData& chart, QSizeF size, std::optional<Zoom> zoom, bool withFootnote)
    : data(chart),
      whole(QPointF(), size),
      x_(chart.x, xValuesOf(chart), zoom ? std::optional(zoom->x) : std::nullopt, size.width() - 80, 44),
      y_(chart.y, yValuesOf(chart), zoom ? std::optional(zoom->y) : std::nullopt, size.height() - 105, 27),
      yTicks_(y_.ticks()) {
    constexpr double menuButtonRoom = 24;
    const double width = size.width() - 2 * chartMargin;
    title = QRectF(chartMargin, 10, width - menuButtonRoom, 20);
    subtitle = QRectF(chartMargin, title.bottom(), width, lineHeight);
    const double top = layOutLegend() + 9;

    double bottom = size.height() - 8;
    if (withFootnote) {
        bottom -= lineHeight + 2;
        footnote = QRectF(chartMargin, bottom + 2, width, lineHeight);
    }
    const QFontMetricsF metrics(chartLabelFont());
    double labelWidth = yRunsDown() ? 0 : 24;
    for (Tick& tick : yTicks_) {
        tick.label = metrics.elidedText(tick.label.simplified(), Qt::ElideRight, width * 0.35);
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(tick.label));
    }
    const double left = chartMargin + (data.y.title.isEmpty() ? 0 : lineHeight) + std::ceil(labelWidth) + 8;
    plot = QRectF(QPointF(left, top), QPointF(size.width() - chartMargin - 4, bottom - lineHeight - 22));
    plot.setSize(plot.size().expandedTo({1, 1}));
    xTitle = QRectF(chartMargin, bottom - lineHeight, width, lineHeight);
    xTitle.setLeft(std::min(plot.left(), xTitle.right() - metrics.horizontalAdvance(data.x.title) - 2));
    yTitle = QRectF(chartMargin - 3, plot.top() - 8, lineHeight, plot.height() + 16 + 22);
}

double ChartLayout::layOutLegend() {
    constexpr double gap = 12;
    const QFontMetricsF metrics(chartLabelFont());
    // Names are shortened before the legend takes the room of the plot.
    const auto named = std::ranges::count_if(
        data.series, [](const SeriesData& series) { return !series.ghost && !series.name.isEmpty(); });
    const double mostLines = std::max(1.0, std::floor((whole.height() - 130) / 55));
    const double perLine = std::ceil(static_cast<double>(named) / mostLines);
    double needed = 0;
    for (const SeriesData& series : data.series) {
        needed += series.ghost ? 0 : metrics.horizontalAdvance(series.name) + legendKeyWidth + gap;
    }
    const double sharers = needed - gap <= subtitle.width() ? 1 : std::max(1.0, perLine);
    const double widest = std::max(30.0, (subtitle.width() + gap) / sharers - gap - legendKeyWidth);
    double total = -gap;
    for (std::size_t index = 0; index < data.series.size() && data.message.isEmpty(); ++index) {
        if (const SeriesData& series = data.series[index]; !series.ghost && !series.name.isEmpty()) {
            const QString label = metrics.elidedText(series.name.simplified(), Qt::ElideMiddle, widest);
            legend.push_back(
                {index, QRectF(0, 0, legendKeyWidth + metrics.horizontalAdvance(label), lineHeight), label});
            total += legend.back().area.width() + gap;
        }
    }
    // Beside the subtitle if there is room, and on lines of its own otherwise.
    const bool beside = metrics.horizontalAdvance(data.subtitle) + gap + total <= subtitle.width();
    QPointF next =
        beside ? QPointF(subtitle.right() - total, subtitle.top())
               : QPointF(subtitle.left(), data.subtitle.isEmpty() ? subtitle.top() : subtitle.bottom());
    double bottom = subtitle.bottom();
    for (LegendEntry& entry : legend) {
        if (next.x() + entry.area.width() > subtitle.right() + 1) {
            next = QPointF(subtitle.left(), next.y() + lineHeight);
        }
        entry.area.moveTopLeft(next);
        next.rx() += entry.area.width() + gap;
        bottom = entry.area.bottom();
    }
    return bottom;
}

QPointF ChartLayout::pixelOf(const ChartPoint& point) const {
    const double up = y_.shareOf(point.y);
    return {plot.left() + plot.width() * x_.shareOf(point.x),
            plot.top() + plot.height() * (yRunsDown() ? up : 1 - up)};
}

std::optional<double> ChartLayout::cutPixel() const {
    const double y = data.cut ? pixelOf({0, *data.cut}).y() : -1;
    return y >= plot.top() && y <= plot.bottom() ? std::optional(y) : std::nullopt;
}

QRectF ChartLayout::barOf(PointRef bar) const {
    const SeriesData& series = data.series[bar.series];
    const ChartPoint& point = series.points[bar.point];
    const auto count = static_cast<double>(std::ranges::count_if(data.series, isBarLike));
    const auto place =
        static_cast<double>(std::ranges::count_if(std::span(data.series).first(bar.series), isBarLike));
    const bool upright = series.kind == SeriesKind::Columns;
    const bool separate = (upright ? data.x.kind : data.y.kind) == AxisKind::Categories;
    const double filled = series.columnWidth * (separate ? 0.74 : 0.9);
    const double start = filled * (place / count - 0.5);
    const double end = start + filled / count;
    return (upright ? QRectF(pixelOf({point.x + start, point.y}), pixelOf({point.x + end, 0}))
                    : QRectF(pixelOf({0, point.y + start}), pixelOf({point.x, point.y + end})))
        .normalized();
}

QPointF ChartLayout::anchorOf(PointRef point) const {
    const SeriesData& series = data.series[point.series];
    const QPointF pixel = pixelOf(series.points[point.point]);
    if (series.kind == SeriesKind::Level) {
        return {plot.center().x(), pixel.y()};
    }
    if (series.kind == SeriesKind::Bars) {
        return {pixel.x(), barOf(point).center().y()};
    }
    return series.kind == SeriesKind::Columns ? QPointF(barOf(point).center().x(), pixel.y()) : pixel;
}

double ChartLayout::distanceTo(PointRef point, QPointF pixel) const {
    const QPointF offset = pixel - anchorOf(point);
    switch (data.series[point.series].kind) {
    case SeriesKind::Level:
        return std::abs(offset.y()) + 10; // So that a point near a level line wins.
    case SeriesKind::Columns:
        return std::max(0.0, std::abs(offset.x()) - barOf(point).width() / 2);
    case SeriesKind::Bars:
        return std::max(0.0, std::abs(offset.y()) - barOf(point).height() / 2);
    default:
        return std::hypot(offset.x(), offset.y());
    }
}

std::optional<PointRef> ChartLayout::pointNear(QPointF pixel) const {
    double nearest = 16;
    std::optional<PointRef> found;
    if (!data.message.isEmpty() || !plot.adjusted(-6, -6, 6, 6).contains(pixel)) {
        return found;
    }
    for (std::size_t series = 0; series < data.series.size(); ++series) {
        for (std::size_t point = 0; point < data.series[series].points.size() && !data.series[series].ghost;
             ++point) {
            if (const double distance = distanceTo({series, point}, pixel); distance < nearest) {
                nearest = distance;
                found = {series, point};
            }
        }
    }
    return found;
}

Zoom ChartLayout::zoomTo(const QRectF& area) const {
    const auto part = [](Span span, double from, double to) {
        // Much further in, neighbouring ticks could no longer be told apart.
        const double least = 1e-7 * std::max(std::abs(span.high), 1.0);
        const Span inner{span.low + span.length() * from, span.low + span.length() * to};
        return inner.length() < least ? span : inner;
    };
    const double top = (area.top() - plot.top()) / plot.height();
    const double bottom = (area.bottom() - plot.top()) / plot.height();
    return {part(x_.span(), (area.left() - plot.left()) / plot.width(),
                 (area.right() - plot.left()) / plot.width()),
            yRunsDown() ? part(y_.span(), top, bottom) : part(y_.span(), 1 - bottom, 1 - top)};
}

} // namespace recscope::ui
