#include "ui/pages/tune/metric_chart.h"

#include "engine/analysis/search/sweep_chart.h"

namespace recscope::ui {

Chart MetricChart::build(const Metric& metric, const Document& document, const SweepResults& results) {
    const Experiment& experiment = document.experiment();
    const Pipeline& pipeline = *document.pipeline();
    SweepChart swept(
        metric, {experiment, pipeline, document.study().tuningSet(), results.curves(), results.outcomes()});
    Chart chart = std::move(swept.chart);
    const std::set<int>& unfinished = swept.unfinished;
    chart.partial = !results.complete();

    const Key context = pipeline.dataset()
                            .fingerprint.with(metric.key)
                            .with(chart.x.title.english())
                            .with(experiment.sweep.second.key)
                            .with(experiment.sweep.heatMap)
                            .with(document.study().shown);
    if (std::exchange(context_, context) != context) {
        lastWhole_.clear();
    }
    std::erase_if(lastWhole_, [&](const auto& entry) {
        return std::ranges::count(results.curves(), entry.first, &NamedCurve::style) == 0;
    });
    for (const Series& series : chart.series) {
        if (!unfinished.contains(series.style) && !series.dashed && series.kind != SeriesKind::HeatMap) {
            lastWhole_[series.style] = series;
        }
    }
    for (const auto& [style, series] : lastWhole_) {
        if (unfinished.contains(style)) {
            Series& ghost = chart.series.emplace_back(series);
            ghost.ghost = true;
            ghost.ringAt.reset();
        }
    }
    return chart;
}

} // namespace recscope::ui
