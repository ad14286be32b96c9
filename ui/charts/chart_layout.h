#pragma once

#include "ui/charts/axis_scale.h"

#include <QFont>
#include <QRectF>

namespace recscope::ui {

struct Zoom {
    Span x;
    Span y;
};

struct PointRef {
    std::size_t series = 0;
    std::size_t point = 0;

    bool operator==(const PointRef&) const = default;
};

struct LegendEntry {
    std::size_t series = 0;
    QRectF area;
    QString label;
};

QFont chartTitleFont();
QFont chartLabelFont();

/// Where everything of a chart goes at one size. Drawing and hit tests both read it, so they cannot disagree.
class ChartLayout {
public:
    static constexpr double legendKeyWidth = 22;

    /// `chart` must outlive the layout.
    ChartLayout(const ChartData& chart, QSizeF size, std::optional<Zoom> zoom = {},
                bool withFootnote = false);

    const ChartData& data;
    QRectF whole;
    QRectF title;
    QRectF subtitle;
    QRectF footnote;
    QRectF plot;
    QRectF xTitle;
    /// Its text runs upwards.
    QRectF yTitle;
    std::vector<LegendEntry> legend;

    [[nodiscard]] const AxisScale& x() const { return x_; }
    [[nodiscard]] const AxisScale& y() const { return y_; }
    /// The y ticks, with long labels shortened.
    [[nodiscard]] const std::vector<Tick>& yTicks() const { return yTicks_; }
    /// Horizontal bars list their categories from the top.
    [[nodiscard]] bool yRunsDown() const { return data.y.kind == AxisKind::Categories; }

    [[nodiscard]] QPointF pixelOf(const ChartPoint& point) const;
    /// The height of the cut, if there is one in view.
    [[nodiscard]] std::optional<double> cutPixel() const;
    /// Of a column or a bar. Several series share a category side by side.
    [[nodiscard]] QRectF barOf(PointRef bar) const;
    /// Where to mark a point that is hovered.
    [[nodiscard]] QPointF anchorOf(PointRef point) const;
    [[nodiscard]] std::optional<PointRef> pointNear(QPointF pixel) const;
    /// The spans that a rectangle of the plot covers.
    [[nodiscard]] Zoom zoomTo(const QRectF& area) const;

private:
    /// Returns the bottom of the header.
    double layOutLegend();
    [[nodiscard]] double distanceTo(PointRef point, QPointF pixel) const;

    AxisScale x_;
    AxisScale y_;
    std::vector<Tick> yTicks_;
};

} // namespace recscope::ui
