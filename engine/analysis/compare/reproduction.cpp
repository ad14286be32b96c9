#include "engine/analysis/compare/reproduction.h"

#include "engine/analysis/analysis.h"

#include <fmt/format.h>

namespace recscope {
namespace {

Text nameWithin(const Experiment& experiment, const Run& run) {
    const auto pinned = std::ranges::find(experiment.pinned, run, &PinnedRun::run);
    return pinned != experiment.pinned.end() ? pinned->name() : runName(run);
}

std::string publishedText(const Published& figure, std::optional<double> value) {
    return value && figure.over ? formatSigned(100 * *value, 1) + '%'
                                : formatPrecisely(*figure.metric, value);
}

/// A run, or a pair of runs, with at most one published value of each metric.
struct PublishedRow {
    NamedRun named;
    std::optional<Run> over;
    std::map<const Metric*, Reproduction> cells;
};

Column publishedColumn(const TableRows<PublishedRow>& rows, const Metric& metric, std::size_t top) {
    const auto cells = [&]<typename Cell>(Cell cell) {
        return rows([&metric, cell](const PublishedRow& row) {
            return row.cells.contains(&metric) ? cell(row.cells.at(&metric))
                                               : std::invoke_result_t<Cell, Reproduction>();
        });
    };
    Column column = metricColumn(metric, cells([](const Reproduction& each) { return each.measured; }));
    column.title = labelAt(metric, top);
    column.text =
        cells([](const Reproduction& each) { return publishedText(each.published, each.measured); });
    column.marked = cells([](const Reproduction& each) { return each.agrees; });
    addDetailNumber(column, "published", Text::tr("published"),
                    cells([](const Reproduction& each) { return each.published.value; }));
    addDetailNumber(column, "agrees", Text::tr("agrees"),
                    cells([](const Reproduction& each) { return std::optional<double>(each.agrees); }));
    return withDetail(column, Text::tr("published"), cells([](const Reproduction& each) {
                          const Text claim = each.published.value
                                                 ? publishedText(each.published, each.published.value)
                                                 : Text::tr("better");
                          const Text verdict = each.agrees ? Text::tr("%1, agrees") : Text::tr("%1, differs");
                          return each.measured ? verdict.with(claim) : claim;
                      }));
}

/// What the cells hold, and what it takes to agree.
Text publishedLegend(std::span<const Published> published) {
    constexpr std::size_t mostNamed = 6;
    Texts margins;
    for (const Published& figure : published) {
        const bool inPoints = figure.over || figure.metric->unit == Unit::Share;
        const Text margin = (inPoints ? Text::tr("%1 pt of %2") : Text::tr("%1 of %2"))
                                .with(fmt::format("{:.3g}", (inPoints ? 100 : 1) * figure.margin),
                                      metricName(*figure.metric));
        if (figure.value && std::ranges::count(margins, margin) == 0) {
            margins.push_back(margin);
        }
    }
    const Text cells = Text::tr("Each cell has the measured figure, and under it the published one.");
    return margins.empty() || margins.size() > mostNamed
               ? cells
               : Text::tr("%1 To agree is to be within %2.").with(cells, Text::joined(margins, ", "));
}

NeededRuns publishedRuns(const AnalysisInput& input, const Job& /*job*/) {
    return {input.pipeline, batchFor(input.experiment.published)};
}

Result publishedResult(const AnalysisInput& input, const Job& job) {
    const Experiment& experiment = input.experiment;
    const NeededRuns needed = publishedRuns(input, job);
    const Outcomes outcomes = reportableOutcomes(needed, job);
    const std::vector<Reproduction> all = reproduce(experiment.published, outcomes);
    std::vector<PublishedRow> rows;
    for (const Reproduction& each : all) {
        const Published& figure = each.published;
        auto row = std::ranges::find_if(rows, [&](const PublishedRow& other) {
            return other.named.run == figure.run && other.over == figure.over &&
                   !other.cells.contains(figure.metric);
        });
        if (row == rows.end()) {
            const Text name = nameWithin(experiment, figure.run);
            row = rows.insert(
                row,
                {{figure.run,
                  figure.over ? Text::tr("“%1” over “%2”").with(name, nameWithin(experiment, *figure.over))
                              : name},
                 figure.over});
        }
        row->cells.emplace(figure.metric, each);
    }
    const Text tally = Text::tr("Published figures that agree: %1 of %2.")
                           .with(std::ranges::count_if(all, &Reproduction::agrees), all.size());
    Table table = tableOfRuns(Text::tr("Measured and published"), lineupOf(rows),
                              sentences({tally, publishedLegend(experiment.published)}));
    table.columns.front().style = nullptr;
    table.columns.front().leastWidth = 320;
    for (const Metric* metric : needed.batch.metrics) {
        table.columns.push_back(publishedColumn(TableRows(rows), *metric, input.top()));
    }
    return {.tables = {table},
            .summary = tally,
            .runs = measuredRuns(needed.batch, outcomes, JudgedRows::Test),
            .metrics = needed.batch.metrics};
}

} // namespace

Batch batchFor(std::span<const Published> published) {
    Batch batch;
    std::vector<Run> runs;
    for (const Published& figure : published) {
        runs.insert(runs.end(), {figure.run, figure.over.value_or(figure.run)});
        batch.metrics = joinedMetrics(batch.metrics, std::array{figure.metric});
    }
    batch.addAll(runs);
    return batch;
}

std::vector<Reproduction> reproduce(std::span<const Published> published, const Outcomes& outcomes) {
    std::vector<Reproduction> all;
    for (const Published& figure : published) {
        std::optional<double> measured = outcomes.value(figure.run, *figure.metric);
        if (figure.over) {
            const double reference = outcomes.value(*figure.over, *figure.metric).value_or(0);
            measured = measured && reference != 0 ? std::optional(*measured / reference - 1) : std::nullopt;
        }
        const bool agrees = measured && (figure.value ? std::abs(*measured - *figure.value) <= figure.margin
                                                      : figure.metric->gain(*measured) > 0);
        all.push_back({figure, measured, agrees});
    }
    return all;
}

Analysis describePublished() {
    return {.key = "published",
            .label = Text::tr("Published"),
            .help = Text::tr("A source's figures beside the measured ones."),
            .view = PlainView::Compare,
            .appliesTo = [](const Experiment& experiment) { return !experiment.published.empty(); },
            .needs = publishedRuns,
            .run = publishedResult};
}

} // namespace recscope
