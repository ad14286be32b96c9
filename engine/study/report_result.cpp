#include "engine/study/report.h"

namespace recscope {
namespace {

/// Its own, if it has one. Ranges that were set for other figures, and now hide every point, are left
/// out.
FigureStyle styleOf(const Chart& chart, const std::map<std::string, FigureStyle>& figureStyles) {
    const auto own = figureStyles.find(chart.id);
    if (own == figureStyles.end()) {
        return {};
    }
    FigureStyle style = own->second;
    const auto isShown = [&](const ChartPoint& point) {
        return point.x >= style.xFrom.value_or(point.x) && point.x <= style.xTo.value_or(point.x) &&
               point.y >= style.yFrom.value_or(point.y) && point.y <= style.yTo.value_or(point.y);
    };
    if (std::ranges::none_of(chart.series, [&](const Series& series) {
            return std::ranges::any_of(series.points, isShown);
        })) {
        style.xFrom = style.xTo = style.yFrom = style.yTo = std::nullopt;
    }
    return style;
}

/// In millimetres.
double heightOf(const Chart& chart) {
    const auto named = std::ranges::count_if(
        chart.series, [](const Series& series) { return !series.name.empty() && !series.unlisted; });
    return chart.y.kind == AxisKind::Categories
               ? std::max(45.0, 28 + 4.5 * static_cast<double>(chart.y.ticks.size()))
               : 60 + 1.6 * static_cast<double>(named);
}

} // namespace

void addResult(Report& report, const Result& result, const std::map<std::string, FigureStyle>& figureStyles) {
    using enum Paragraph::Tone;
    if (!result.title.empty()) {
        report.blocks.emplace_back(Heading{3, result.title});
    }
    for (const auto& [text, tone] : {std::pair(result.conclusion, Plain),
                                     {Text::joined(result.warnings, "\n"), Warning},
                                     {result.note, Muted}}) {
        if (!text.empty()) {
            report.blocks.emplace_back(Paragraph{text, tone, true});
        }
    }
    for (Table table : result.tables) {
        std::erase_if(table.columns, std::mem_fn(&Column::hidden));
        report.blocks.emplace_back(TableBlock{std::move(table)});
    }

    std::vector<Chart> charts = result.charts;
    std::erase_if(charts, [](const Chart& chart) { return !chart.message.empty(); });
    // Two to a row, after one that has a row to itself if their number is odd.
    for (std::span<const Chart> rest = charts; !rest.empty();) {
        const std::span<const Chart> together = rest.first(2 - rest.size() % 2);
        rest = rest.subspan(together.size());
        ChartRow row;
        for (const Chart& chart : together) {
            FigureStyle& style = row.emplace_back(ReportChart{chart, styleOf(chart, figureStyles)}).style;
            style.widthMm = reportWidthMm / static_cast<double>(together.size());
            style.heightMm = std::min(std::max(heightOf(together.front()), heightOf(together.back())), 200.0);
            style.fontPoints = 7;
            style.footnote = false;
        }
        report.blocks.emplace_back(std::move(row));
    }
}

} // namespace recscope
