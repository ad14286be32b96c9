#pragma once

#include "engine/results/figure_style.h"
#include "ui/charts/axis_scale.h"

#include <QFont>
#include <QRectF>
#include <QString>
#include <QStringList>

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
    QStringList lines;
};

bool isBarLike(const Series& series);
bool isLineLike(const Series& series);
bool isInLegend(const Series& series);
bool isHeatMap(const Chart& chart);

/// The size at which to lay a figure out, so that its labels have the style's size once it is scaled.
QSizeF figureLayoutSize(const FigureStyle& style);

/// Where everything of a chart goes at one size. Drawing and hit tests both read it, so they cannot disagree.
class ChartLayout {
public:
    static constexpr int labelPixels = 11;

    /// `chart` must outlive the layout. With a style, it is laid out for print.
    ChartLayout(const Chart& chart, QSizeF size, std::optional<Zoom> zoom = {},
                std::optional<FigureStyle> style = {});

    const Chart& data;
    std::optional<FigureStyle> print;
    QFont titleFont;
    QFont labelFont;
    QFont smallFont;
    QRectF whole;
    QRectF title;
    QRectF subtitle;
    QRectF footnote;
    QRectF plot;
    QRectF xTitle;
    /// Its text runs upwards, as does that of `shadeTitle`.
    QRectF yTitle;
    /// Empty unless there are cells.
    QRectF shadeKey;
    QRectF shadeTitle;
    std::vector<LegendEntry> legend;

    [[nodiscard]] const AxisScale& x() const { return x_; }
    [[nodiscard]] const AxisScale& y() const { return y_; }
    [[nodiscard]] const AxisScale& shade() const { return shade_; }
    /// The y ticks, with long labels shortened.
    [[nodiscard]] const std::vector<Tick>& yTicks() const { return yTicks_; }
    /// Horizontal bars list their categories from the top.
    [[nodiscard]] bool yRunsDown() const { return data.y.kind == AxisKind::Categories; }
    [[nodiscard]] bool blackAndWhite() const { return print && print->blackAndWhite; }
    /// Dashes need a longer sample than colours do.
    [[nodiscard]] double legendKeyWidth() const { return blackAndWhite() ? 42 : 22; }
    /// Shortened to one line on the screen, where hover tells the rest, and wrapped in print.
    [[nodiscard]] QStringList linesOf(const QString& text, const QFont& font, double width) const;

    [[nodiscard]] QPointF pixelOf(const ChartPoint& point) const;
    /// The height of the cut, if there is one in view.
    [[nodiscard]] std::optional<double> cutPixel() const;
    /// The cut that a drag to this height sets. It stays clear of the plot's edges.
    [[nodiscard]] double cutAt(double pixel) const;
    /// Of a column or a bar. Several series share a category side by side.
    [[nodiscard]] QRectF barOf(PointRef bar) const;
    /// The part of a heat map's cell that is in view.
    [[nodiscard]] QRectF cellOf(const ChartPoint& cell) const;
    /// Where to mark a point that is hovered.
    [[nodiscard]] QPointF anchorOf(PointRef point) const;
    [[nodiscard]] std::optional<PointRef> pointNear(QPointF pixel) const;
    /// The nearest cell so many columns right and rows down, or `cell` if there is none that way.
    [[nodiscard]] PointRef cellBeside(PointRef cell, int right, int down) const;
    /// The spans that a rectangle of the plot covers.
    [[nodiscard]] Zoom zoomTo(const QRectF& area) const;

private:
    /// These two return what the header, the legend and the footnote leave.
    QRectF layOutScreenFrame();
    QRectF layOutPrintFrame();
    /// Returns the bottom of the header.
    double layOutLegend();
    /// Returns whether there was room.
    bool moveSubtitleBesideTitle();
    /// Takes its room from `room`.
    void layOutPrintLegend(QRectF& room);
    void layOutPlot(QRectF room);
    void thinXTicks();
    /// Returns the left edge of the key.
    double layOutShadeKey(double right);
    /// Returns the width of the longest.
    double fitYLabels(double widest);
    [[nodiscard]] double heightOfAxisTitle(const QString& text, double length) const;
    [[nodiscard]] double distanceTo(PointRef point, QPointF pixel) const;

    AxisScale x_;
    AxisScale y_;
    AxisScale shade_;
    std::vector<Tick> yTicks_;
};

} // namespace recscope::ui
