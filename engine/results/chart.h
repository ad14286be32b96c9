#pragma once

#include "engine/data/profile.h"
#include "engine/metrics/resampling.h"

#include <optional>
#include <vector>

namespace recscope {

/// A style gives a series its colour and marker. The current run has the first, and pinned runs count on.
inline constexpr int primaryStyle = 0;
inline constexpr int neutralStyle = -1;

/// For categories and clusters: the styles without the grey, which is left for "all others".
inline constexpr std::size_t groupStyles = 6;
inline int groupStyle(std::size_t group) {
    return static_cast<int>(group < 3 ? group : group + 1);
}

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
    Text label;

    bool operator==(const Tick&) const = default;
};

struct Axis {
    Text title;
    AxisKind kind = AxisKind::Linear;
    /// A date is in milliseconds since 1970.
    NumberStyle style = NumberStyle::Plain;
    /// Empty for round ticks that follow the data.
    std::vector<Tick> ticks;
    bool fromZero = false;
    /// A value that is no quantity, such as "auto", and the value in whose place it is drawn.
    std::optional<std::pair<double, double>> moved;

    bool operator==(const Axis&) const = default;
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
    /// A heat map over two category axes. `Chart::shade` says what the cells' shades stand for.
    HeatMap,
};

/// A point, bar or cell of a series.
struct ChartPoint {
    double x = 0;
    double y = 0;
    /// Names the point on hover and in CSV.
    Text label;
    /// What a click on it leads to, for the page to interpret.
    std::optional<unsigned> target;
    /// The 95% interval of y, or of x for `Bars`: a band along a curve, and a whisker elsewhere.
    std::optional<Interval> interval;
    /// Of a cell of a heat map.
    double shade = 0;

    bool operator==(const ChartPoint&) const = default;
};

struct Series {
    Text name;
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

    bool operator==(const Series&) const = default;
};

/// A whole chart, as plain values. Every text in it is shown as text, never as markup.
struct Chart {
    /// Says what it plots, and is never translated. Studies keep a figure's style under it, so it never
    /// changes.
    std::string id;
    Text title;
    Text subtitle;
    /// For a tooltip on the title.
    Text help;
    /// Where the numbers come from. Exports carry it as a footnote.
    Text provenance;
    Axis x;
    Axis y;
    Axis shade;
    std::vector<Series> series;
    /// A vertical line.
    std::optional<double> cursor;
    /// A horizontal line that the user can drag.
    std::optional<double> cut;
    /// Shown in place of the plot: why there is none, and the way out.
    Text message;
    /// Whether a click on a point or a legend entry does something.
    bool clickable = false;
    /// Points are still to come, so the chart cannot be exported yet.
    bool partial = false;
    /// All of it is outdated, and shown dimmed until new data arrives.
    bool stale = false;

    bool operator==(const Chart&) const = default;
};

/// One category for each label, at 0, 1, 2, ….
inline Axis categoryAxis(const Text& title, const Texts& labels) {
    Axis axis{.title = title, .kind = AxisKind::Categories};
    for (const Text& label : labels) {
        axis.ticks.push_back({static_cast<double>(axis.ticks.size()), label});
    }
    return axis;
}

inline Axis countAxis(const Text& title) {
    return {.title = title, .style = NumberStyle::Count, .fromZero = true};
}

inline Series columnsOf(std::span<const Bin> bins) {
    Series series{.kind = SeriesKind::Columns,
                  .columnWidth = bins.empty() ? 1 : bins.front().high - bins.front().low};
    for (const Bin& bin : bins) {
        series.points.push_back({(bin.low + bin.high) / 2, static_cast<double>(bin.count)});
    }
    return series;
}

} // namespace recscope
