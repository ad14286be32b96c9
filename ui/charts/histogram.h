#pragma once

#include "engine/data/profile.h"
#include "ui/charts/chart_data.h"

namespace recscope::ui {

inline SeriesData columnsOf(std::span<const Bin> bins) {
    SeriesData series{.kind = SeriesKind::Columns,
                      .columnWidth = bins.empty() ? 1 : bins.front().high - bins.front().low};
    for (const Bin& bin : bins) {
        series.points.push_back({(bin.low + bin.high) / 2, static_cast<double>(bin.count)});
    }
    return series;
}

inline AxisData countAxis(const QString& title) {
    return {.title = title, .style = NumberStyle::Count, .fromZero = true};
}

} // namespace recscope::ui
