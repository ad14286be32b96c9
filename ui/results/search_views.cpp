#include "ui/results/search_views.h"

#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/results/metric_parts.h"
#include "ui/widgets/columns.h"

namespace recscope::ui {
namespace {

SeriesData frontOf(const std::vector<SeriesData>& series, const Metric& x, const Metric& y) {
    std::vector<ChartPoint> points;
    std::vector<std::pair<double, double>> gains;
    for (const SeriesData& each : series) {
        for (const ChartPoint& point : each.points) {
            points.push_back(point);
            gains.emplace_back(x.gain(point.x), y.gain(point.y));
        }
    }
    SeriesData front{
        .name = SearchViews::tr("Pareto front"), .kind = SeriesKind::Line, .style = neutralStyle};
    for (const std::size_t place : paretoFront(gains)) {
        front.points.push_back(points[place]);
    }
    return front;
}

void addBounds(ChartData& chart, const Goal& goal, const Metric& x, const Metric& y) {
    for (const Requirement& requirement : goal.requirements) {
        if (requirement.metric == &x) {
            chart.cursor = requirement.bound;
        } else if (requirement.metric == &y) {
            chart.series.push_back({.name = SearchViews::tr("Required"),
                                    .kind = SeriesKind::Level,
                                    .style = neutralStyle,
                                    .points = {{0, requirement.bound}}});
        }
    }
}

} // namespace

ChartData SearchViews::tradeOff(const Experiment& experiment, const SearchFindings& findings, const Metric& x,
                                const Metric& y) {
    ChartData chart{
        .id = "tradeoff/" + x.key + '/' + y.key,
        .title = tr("Trade-off"),
        .subtitle = experiment.trials.empty()
                        ? tr("on the test rows")
                        : tr("on the validation rows, which are fewer than the test rows"),
        .help = tr("No run beats one on the Pareto front in both metrics. Click a run to load its settings."),
        .x = metricAxis(x),
        .y = metricAxis(y),
        .clickable = true};
    unsigned target = 0;
    const auto add = [&](SeriesData& series, const Run& run, const QString& label) {
        const std::optional<double> across = findings.outcomes.value(run, x);
        const std::optional<double> up = findings.outcomes.value(run, y);
        if (across && up) {
            series.points.push_back({*across, *up, label, target});
        }
        ++target;
    };
    for (const NamedRun& named : experiment.lineup().runs) {
        chart.series.push_back(
            {.name = shown(named.name), .kind = SeriesKind::Dots, .style = named.style, .bold = true});
        add(chart.series.back(), named.run, shown(named.name));
    }
    SeriesData trials{.name = tr("Trials"), .kind = SeriesKind::Dots, .style = neutralStyle};
    for (const Run& run : experiment.trials) {
        add(trials, run, shown(runName(run)));
    }
    if (findings.pick) {
        trials.ringAt = findings.outcomes.value(experiment.trials[findings.pick->trial], x);
    }
    chart.series.push_back(std::move(trials));
    std::erase_if(chart.series, [](const SeriesData& series) { return series.points.empty(); });
    if (chart.series.empty()) {
        chart.message = tr("No run has both metrics.");
        return chart;
    }
    chart.series.push_back(frontOf(chart.series, x, y));
    if (experiment.search && !experiment.trials.empty()) {
        addBounds(chart, experiment.search->goal, x, y);
    }
    return chart;
}

Table SearchViews::trials(const Experiment& experiment, const Outcomes& outcomes,
                          const std::vector<std::size_t>& places) {
    struct Tried {
        QString name;
        Outcome outcome;
    };
    const auto rows = std::make_shared<std::vector<Tried>>();
    for (const std::size_t place : places) {
        const Outcome* outcome = outcomes.find(experiment.trials[place]);
        rows->push_back(
            {shown(runName(experiment.trials[place])), outcome != nullptr ? *outcome : Outcome()});
    }
    Table table{tr("Trials"),
                places.size(),
                {countColumn(tr("Trial"), 50, [places](std::size_t row) { return places[row] + 1; }),
                 {.title = tr("Settings"),
                  .kind = ColumnKind::Link,
                  .text = [rows](std::size_t row) { return (*rows)[row].name; },
                  .detail = [rows](std::size_t row) { return shown((*rows)[row].outcome.failure); },
                  .help = tr("Click a trial to load its settings.")}}};
    const Goal goal = experiment.search ? experiment.search->goal : Goal();
    for (const Metric* metric : goal.metrics()) {
        table.columns.push_back(figureColumn(*metric, [rows, metric](std::size_t row) {
            return (*rows)[row].outcome.evaluation.leading(*metric);
        }));
    }
    if (!goal.requirements.empty()) {
        table.columns.push_back({.title = tr("Requirements"),
                                 .kind = ColumnKind::Badge,
                                 .width = 106,
                                 .text = [rows, goal](std::size_t row) {
                                     return goal.isMetBy((*rows)[row].outcome.evaluation) ? tr("met")
                                                                                          : QString();
                                 }});
    }
    return table;
}

} // namespace recscope::ui
