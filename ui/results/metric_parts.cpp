#include "ui/results/metric_parts.h"

#include "ui/common/wording.h"
#include "ui/results/phrases.h"

namespace recscope::ui {

AxisData metricAxis(const Metric& metric) {
    return {.title = shown(metric.label),
            .style = metric.unit == Unit::Share ? NumberStyle::Percent : NumberStyle::Plain};
}

AxisData changeAxis(const Metric& metric) {
    AxisData axis = metricAxis(metric);
    axis.title = (metric.unit == Unit::Share ? Phrases::tr("Difference in %1 (percentage points)")
                                             : Phrases::tr("Difference in %1"))
                     .arg(Phrases::metricName(metric));
    axis.fromZero = true;
    return axis;
}

AxisData categoryAxis(const QString& title, const QStringList& labels) {
    AxisData axis{.title = title, .kind = AxisKind::Categories};
    for (const QString& label : labels) {
        axis.ticks.push_back({static_cast<double>(axis.ticks.size()), label});
    }
    return axis;
}

std::optional<std::pair<double, double>> chartInterval(const std::optional<Interval>& interval) {
    return interval ? std::optional(std::pair(interval->low, interval->high)) : std::nullopt;
}

QStringList namesOf(const Lineup& lineup) {
    QStringList names;
    for (const NamedRun& named : lineup.runs) {
        names << shown(named.name);
    }
    return names;
}

Column runColumn(const Lineup& lineup) {
    QStringList names = namesOf(lineup);
    if (names.size() > 1 && lineup.baseline < lineup.runs.size()) {
        QString& baseline = names[static_cast<qsizetype>(lineup.baseline)];
        baseline = Phrases::tr("%1 (baseline)").arg(baseline);
    }
    return {.title = Phrases::tr("Run"),
            .kind = ColumnKind::Link,
            .text = [names](std::size_t row) { return names[static_cast<qsizetype>(row)]; },
            .help = Phrases::tr("Click a run to load its settings."),
            .style = [runs = lineup.runs](std::size_t row) { return std::optional(runs[row].style); },
            .leastWidth = 220};
}

Column figureColumn(const Metric& metric, const std::function<std::optional<double>(std::size_t)>& value) {
    return {.title = shown(metric.label),
            .kind = ColumnKind::Number,
            .width = 100,
            .text = [&metric, value](std::size_t row) { return Phrases::figure(metric, value(row)); },
            .number = value,
            .help = explanationOf(metric)};
}

void addDetailNumber(Column& column, const QString& name,
                     std::function<std::optional<double>(std::size_t)> number) {
    column.detailNumbers.push_back(
        numberColumn(Phrases::tr("%1: %2").arg(column.title, name), 0, std::move(number), formatExact));
}

void addDetailInterval(Column& column, const std::function<std::optional<Interval>(std::size_t)>& interval) {
    for (const auto& [name, bound] :
         {std::pair(Phrases::tr("low"), &Interval::low), {Phrases::tr("high"), &Interval::high}}) {
        addDetailNumber(column, name, [interval, end = bound](std::size_t row) {
            const std::optional<Interval> both = interval(row);
            return both ? std::optional(*both.*end) : std::nullopt;
        });
    }
}

Column withDetail(Column column, const QString& detailName, std::function<QString(std::size_t)> detail) {
    column.leastWidth = std::max(std::exchange(column.width, 0), 120);
    column.detail = std::move(detail);
    column.detailTitle = Phrases::tr("%1: %2").arg(column.title, detailName);
    column.showsDetail = true;
    return column;
}

} // namespace recscope::ui
