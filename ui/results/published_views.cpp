#include "ui/results/published_views.h"

#include "ui/common/wording.h"
#include "ui/results/metric_parts.h"
#include "ui/results/phrases.h"

namespace recscope::ui {
namespace {

QString nameWithin(const Experiment& experiment, const Run& run) {
    const auto pinned = std::ranges::find(experiment.pinned, run, &PinnedRun::run);
    return shown(pinned != experiment.pinned.end() ? pinned->name() : runName(run));
}

QString publishedText(const Published& figure, std::optional<double> value) {
    return value && figure.over ? (*value > 0 ? "+" : "") + formatFixed(100 * *value, 1) + '%'
                                : Phrases::figure(*figure.metric, value);
}

QString marginText(const Published& figure) {
    const bool inPoints = figure.over || figure.metric->unit == Unit::Share;
    const QString margin = QString::number((inPoints ? 100 : 1) * figure.margin, 'g', 3);
    const QString pattern = inPoints ? PublishedViews::tr("%1 pt of %2") : PublishedViews::tr("%1 of %2");
    return figure.value ? pattern.arg(margin, Phrases::metricName(*figure.metric)) : QString();
}

} // namespace

const Reproduction* PublishedViews::Row::find(const Metric& metric) const {
    const auto found =
        std::ranges::find(figures, &metric, [](const Reproduction& each) { return each.published.metric; });
    return found == figures.end() ? nullptr : &*found;
}

PublishedViews::PublishedViews(const Experiment& experiment, const std::vector<Reproduction>& reproductions) {
    for (const Reproduction& each : reproductions) {
        const Published& figure = each.published;
        metrics_ = joinedMetrics(metrics_, std::array{figure.metric});
        auto row = std::ranges::find_if(rows_, [&](const Row& other) {
            const Published& first = other.figures.front().published;
            return first.run == figure.run && first.over == figure.over &&
                   other.find(*figure.metric) == nullptr;
        });
        if (row == rows_.end()) {
            const QString name = nameWithin(experiment, figure.run);
            row = rows_.insert(
                row,
                {figure.over ? tr("“%1” over “%2”").arg(name, nameWithin(experiment, *figure.over)) : name});
        }
        row->figures.push_back(each);
    }
}

Column PublishedViews::column(const Metric& metric) const {
    const auto cell = [rows = std::make_shared<const std::vector<Row>>(rows_), &metric](std::size_t row) {
        return (*rows)[row].find(metric);
    };
    Column measured = figureColumn(metric, [cell](std::size_t row) {
        return cell(row) != nullptr ? cell(row)->measured : std::nullopt;
    });

    measured.text = [cell](std::size_t row) {
        return cell(row) != nullptr ? publishedText(cell(row)->published, cell(row)->measured) : QString();
    };
    measured.marked = [cell](std::size_t row) { return cell(row) != nullptr && cell(row)->agrees; };
    addDetailNumber(measured, tr("published"), [cell](std::size_t row) {
        return cell(row) != nullptr ? cell(row)->published.value : std::nullopt;
    });
    addDetailNumber(measured, tr("agrees"), [cell](std::size_t row) {
        return cell(row) != nullptr ? std::optional<double>(cell(row)->agrees) : std::nullopt;
    });
    return withDetail(measured, tr("published"), [cell](std::size_t row) {
        const Reproduction* each = cell(row);
        if (each == nullptr) {
            return QString();
        }
        const Published& figure = each->published;
        const QString verdict = each->agrees ? tr("%1, agrees") : tr("%1, differs");
        return (each->measured ? verdict : "%1")
            .arg(figure.value ? publishedText(figure, figure.value) : tr("better"));
    });
}

Table PublishedViews::table() const {
    Table table{tr("Measured and published"),
                rows_.size(),
                {{.title = tr("Run"),
                  .kind = ColumnKind::Link,
                  .text = [rows = rows_](std::size_t row) { return rows[row].name; },
                  .leastWidth = 320}}};
    for (const Metric* metric : metrics_) {
        table.columns.push_back(column(*metric));
    }
    return table;
}

QString PublishedViews::tally() const {
    std::size_t all = 0;
    std::ptrdiff_t agreeing = 0;
    for (const Row& row : rows_) {
        all += row.figures.size();
        agreeing += std::ranges::count_if(row.figures, &Reproduction::agrees);
    }
    return tr("Published figures that agree: %1 of %2.").arg(agreeing).arg(all);
}

QString PublishedViews::legend() const {
    constexpr qsizetype mostNamed = 6;
    QStringList margins;
    for (const Row& row : rows_) {
        for (const Reproduction& each : row.figures) {
            margins << marginText(each.published);
        }
    }
    margins.removeAll(QString());
    margins.removeDuplicates();
    const QString cells = tr("Each cell has the measured figure, and under it the published one.");
    return margins.isEmpty() || margins.size() > mostNamed
               ? cells
               : tr("%1 To agree is to be within %2.").arg(cells, margins.join(", "));
}

} // namespace recscope::ui
