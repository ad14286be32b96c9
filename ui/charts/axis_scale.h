#pragma once

#include "ui/charts/chart_data.h"

#include <span>

namespace recscope::ui {

/// A stretch of an axis, in positions.
struct Span {
    double low = 0;
    double high = 1;

    [[nodiscard]] double length() const { return high - low; }
};

/// Places values on an axis, and finds its round ticks. A position is the value after the axis's transform,
/// so that everything from here on is linear.
class AxisScale {
public:
    /// Spans the values with a little room, or else `zoom`. `pixels` is about how long the axis will be, and
    /// `tickGap` how many pixels a tick's label needs.
    AxisScale(const AxisData& axis, std::span<const double> values, std::optional<Span> zoom, double pixels,
              double tickGap);

    [[nodiscard]] double positionOf(double value) const;
    [[nodiscard]] Span span() const { return span_; }
    /// From 0 at the low end to 1 at the high end.
    [[nodiscard]] double shareOf(double value) const {
        return (positionOf(value) - span_.low) / span_.length();
    }
    [[nodiscard]] const std::vector<Tick>& ticks() const { return ticks_; }

private:
    [[nodiscard]] double valueAt(double position) const;
    [[nodiscard]] Span spanOf(const AxisData& axis, std::span<const double> values) const;

    bool logarithmic_;
    std::pair<double, double> moved_;
    double shift_ = 0;
    Span span_;
    std::vector<Tick> ticks_;
};

/// One value of the axis in full, for hover.
QString axisValueText(const AxisData& axis, double value);

} // namespace recscope::ui
