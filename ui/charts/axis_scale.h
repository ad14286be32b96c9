#pragma once

#include "engine/results/chart.h"

#include <QString>

#include <cmath>
#include <span>

namespace recscope::ui {

/// An interval of an axis, in positions.
struct Span {
    double low = 0;
    double high = 1;

    [[nodiscard]] double length() const { return high - low; }
    /// Much further in, neighbouring ticks could no longer be told apart.
    [[nodiscard]] bool canBeDrawn() const { return length() >= 1e-7 * std::max(std::abs(high), 1.0); }
};

/// The values at which an axis is asked to start and end. An end that is empty follows the data.
struct AxisRange {
    std::optional<double> from;
    std::optional<double> to;
};

/// Places values on an axis, and finds its round ticks. A position is the value after the axis's transform,
/// so that everything from here on is linear.
class AxisScale {
public:
    /// Spans the values with a little room, or else `zoom`. `pixels` is about how long the axis will be, and
    /// `tickGap` how many pixels a tick's label needs. A `range` that cannot be drawn is ignored.
    AxisScale(const Axis& axis, std::span<const double> values, std::optional<Span> zoom, double pixels,
              double tickGap, AxisRange range = {});

    [[nodiscard]] double positionOf(double value) const;
    [[nodiscard]] Span span() const { return span_; }
    /// From 0 at the low end to 1 at the high end.
    [[nodiscard]] double shareOf(double value) const {
        return (positionOf(value) - span_.low) / span_.length();
    }
    [[nodiscard]] const std::vector<Tick>& ticks() const { return ticks_; }
    void dropEveryOtherTick();
    [[nodiscard]] bool followsRange() const { return followsRange_; }

private:
    [[nodiscard]] double valueAt(double position) const;
    [[nodiscard]] Span spanOf(const Axis& axis, std::span<const double> values) const;
    void follow(AxisRange range);

    bool logarithmic_;
    std::pair<double, double> moved_;
    double shift_ = 0;
    Span span_;
    bool followsRange_ = false;
    std::vector<Tick> ticks_;
};

/// One value of the axis in full, for hover.
QString axisValueText(const Axis& axis, double value);

} // namespace recscope::ui
