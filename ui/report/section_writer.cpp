#include "ui/report/section_writer.h"

namespace recscope::ui {

/// Its own, if it has one. Ranges that were set for other figures, and now hide every point, are left
/// out.
FigureStyle SectionWriter::styleOf(const ChartData& chart) const {
    const auto own = figures_.find(chart.id);
    if (own == figures_.end()) {
        return {};
    }
    FigureStyle style = own->second;
    const auto isShown = [&](const ChartPoint& point) {
        return point.x >= style.xFrom.value_or(point.x) && point.x <= style.xTo.value_or(point.x) &&
               point.y >= style.yFrom.value_or(point.y) && point.y <= style.yTo.value_or(point.y);
    };
    if (std::ranges::none_of(chart.series, [&](const SeriesData& series) {
            return std::ranges::any_of(series.points, isShown);
        })) {
        style.xFrom = style.xTo = style.yFrom = style.yTo = std::nullopt;
    }
    return style;
}

void SectionWriter::draw(std::vector<ChartData> charts, const QString& provenance) {
    std::erase_if(charts, [](const ChartData& chart) { return !chart.message.isEmpty(); });
    for (std::size_t first = 0; first < charts.size(); first += 2) {
        const std::span<ChartData> pair =
            std::span(charts).subspan(first, std::min<std::size_t>(2, charts.size() - first));
        double height = 0;
        for (const ChartData& chart : pair) {
            const auto named = std::ranges::count_if(chart.series, [](const SeriesData& series) {
                return !series.name.isEmpty() && !series.unlisted;
            });
            const double listed = 28 + 4.5 * static_cast<double>(chart.y.ticks.size());
            height = std::max(height, chart.y.kind == AxisKind::Categories
                                          ? std::max(45.0, listed)
                                          : 60 + 1.6 * static_cast<double>(named));
        }
        ChartRow row;
        for (ChartData& chart : pair) {
            FigureStyle style = styleOf(chart);
            style.widthMm = reportWidthMm / (charts.size() == 1 ? 1 : 2);
            style.heightMm = std::min(height, 200.0);

            style.fontPoints = 7;
            style.footnote = false;
            chart.provenance = provenance.isEmpty() ? chart.provenance : provenance;
            row.push_back({std::move(chart), style});
        }
        report_.blocks.emplace_back(std::move(row));
    }
}

} // namespace recscope::ui
