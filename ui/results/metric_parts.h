#pragma once

#include "engine/study/compare/comparison.h"
#include "ui/charts/chart_data.h"
#include "ui/common/wording.h"
#include "ui/widgets/table_model.h"

namespace recscope::ui {

// What the charts and tables of results are made of.

AxisData metricAxis(const Metric& metric);
/// For differences in the metric.
AxisData changeAxis(const Metric& metric);
/// One category for each label, at 0, 1, 2, ….
AxisData categoryAxis(const QString& title, const QStringList& labels);
std::optional<std::pair<double, double>> chartInterval(const std::optional<Interval>& interval);
QStringList namesOf(const Lineup& lineup);

/// Each run's marker and name, as a link.
Column runColumn(const Lineup& lineup);
/// The same for results that each have a `named` run, and no baseline among them.
template <typename Result>
Column runColumn(const std::vector<Result>& results) {
    Lineup lineup{.baseline = results.size()};
    std::ranges::transform(results, std::back_inserter(lineup.runs), &Result::named);
    return runColumn(lineup);
}

Column figureColumn(const Metric& metric, const std::function<std::optional<double>(std::size_t row)>& value);
/// The same column, with a second line in each cell.
Column withDetail(Column column, const QString& detailName, std::function<QString(std::size_t row)> detail);

/// Adds a number that the detail gives, for CSV and xlsx.
void addDetailNumber(Column& column, const QString& name,
                     std::function<std::optional<double>(std::size_t row)> number);
/// The same for both ends of an interval.
void addDetailInterval(Column& column,
                       const std::function<std::optional<Interval>(std::size_t row)>& interval);

/// The quoted names of the results whose `valueOf` equals `best`, so that a tie names no single winner.
template <typename Result, typename ValueOf>
QStringList namesWith(const std::vector<Result>& results, std::optional<double> best, ValueOf valueOf) {
    QStringList names;
    for (const Result& each : results) {
        if (valueOf(each) == best) {
            names << shown(Text::tr("“%1”").with(each.named.name));
        }
    }
    return names;
}

/// A sentence for each of the results that has a `failure`.
template <typename Result>
QStringList failuresAmong(const std::vector<Result>& results) {
    QStringList sentences;
    for (const Result& each : results) {
        if (!each.failure.empty()) {
            sentences << shown(Text::tr("“%1” is missing: %2").with(each.named.name, each.failure));
        }
    }
    return sentences;
}

/// The height of rows whose cells have a second line.
inline constexpr int twoLineRowHeight = 40;

} // namespace recscope::ui
