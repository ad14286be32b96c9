#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace recscope::ui {

enum class AxisKind {
    Linear,
    /// Uses ln(1 + value) if a value is 0.
    Logarithmic,
    /// Only the ticks' values occur, and the axis gives their labels.
    Categories,
};

enum class NumberStyle { Plain, Count, Percent, Date };

struct Tick {
    double value = 0;
    QString label;

    bool operator==(const Tick&) const = default;
};

struct AxisData {
    QString title;
    AxisKind kind = AxisKind::Linear;
    /// A date is in milliseconds since 1970.
    NumberStyle style = NumberStyle::Plain;
    /// Empty for round ticks that follow the data.
    std::vector<Tick> ticks;
    bool fromZero = false;
    /// A value that is no quantity, such as "auto", and the value in whose place it is drawn.
    std::optional<std::pair<double, double>> moved;

    bool operator==(const AxisData&) const = default;
};

enum class SeriesKind {
    Line,
    /// A line with a marker on each point.
    Curve,
    /// A dashed line across the chart, at the y of its one point.
    Level,
    Dots,
    /// Each two points are the ends of one stroke.
    Segments,
    Columns,
    /// Horizontal: x is the value, and y the category.
    Bars,
    /// A heat map over two category axes. `ChartData::shade` says what the cells' shades stand for.
    Cells,
};

struct ChartPoint {
    double x = 0;
    double y = 0;
    /// Names the point on hover and in CSV.
    QString label;
    /// What a click on it leads to, for the page to interpret.
    std::optional<unsigned> target;
    /// The 95% interval of y, or of x for `Bars`: a band along a curve, and a whisker elsewhere.
    std::optional<std::pair<double, double>> interval;
    /// Of a cell of a heat map.
    double shade = 0;

    bool operator==(const ChartPoint&) const = default;
};

struct SeriesData {
    QString name;
    SeriesKind kind = SeriesKind::Curve;
    int style = 0;
    std::vector<ChartPoint> points;
    bool bold = false;
    bool dashed = false;
    /// An outdated curve that stays until its successor is whole. It is neither named nor exported.
    bool ghost = false;
    /// The x of a point to draw as a ring.
    std::optional<double> ringAt;
    /// Of columns, in units of x.
    double columnWidth = 1;
    /// Its bars have their categories to themselves, so they leave no room for other series'.
    bool alone = false;
    /// It belongs to another series, so the legend leaves it out.
    bool unlisted = false;

    bool operator==(const SeriesData&) const = default;
};

/// A whole chart, as plain values. Every text in it is shown as text, never as markup.
struct ChartData {
    /// Says what it plots, in no language. Studies keep a figure's style under it, so it never changes.
    std::string id;
    QString title;
    QString subtitle;
    /// For a tooltip on the title.
    QString help;
    /// Where the numbers come from. Exports carry it as a footnote.
    QString provenance;
    AxisData x;
    AxisData y;
    AxisData shade;
    std::vector<SeriesData> series;
    /// A vertical line.
    std::optional<double> cursor;
    /// A horizontal line that the user can drag.
    std::optional<double> cut;
    /// Shown in place of the plot: why there is none, and the way out.
    QString message;
    /// Whether a click on a point or a legend entry does something.
    bool clickable = false;
    /// Points are still to come, so the chart cannot be exported yet.
    bool partial = false;
    /// All of it is outdated, and shown dimmed until new data arrives.
    bool stale = false;

    bool operator==(const ChartData&) const = default;
};

} // namespace recscope::ui
