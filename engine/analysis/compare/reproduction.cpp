#include "engine/analysis/compare/reproduction.h"

#include "engine/analysis/analysis.h"

#include <fmt/format.h>

namespace recscope {
namespace {

Text nameWithin(const Experiment& experiment, const Run& run) {
    const auto pinned = std::ranges::find(experiment.pinned, run, &PinnedRun::run);
    return pinned != experiment.pinned.end() ? pinned->name() : runName(run);
}

std::string publishedText(const Published& reported, std::optional<double> value) {
    return value && reported.over ? formatSigned(100 * *value, 1) + '%'
                                  : formatPrecisely(*reported.metric, value);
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
    constexpr std::size_t maxNamed = 6;
    Texts margins;
    for (const Published& reported : published) {
        const bool inPoints = reported.over || reported.metric->unit == Unit::Share;
        const Text margin = (inPoints ? Text::tr("%1 pt for %2") : Text::tr("%1 for %2"))
                                .with(fmt::format("{:.3g}", (inPoints ? 100 : 1) * reported.margin),
                                      metricName(*reported.metric));
        if (reported.value && std::ranges::count(margins, margin) == 0) {
            margins.push_back(margin);
        }
    }
    const Text cells = Text::tr("Each cell shows the measured value, with the published one below it.");
    return margins.empty() || margins.size() > maxNamed
               ? cells
               : Text::tr("%1 Values agree if they differ by at most %2.")
                     .with(cells, Text::joined(margins, ", "));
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
        const Published& reported = each.published;
        auto row = std::ranges::find_if(rows, [&](const PublishedRow& other) {
            return other.named.run == reported.run && other.over == reported.over &&
                   !other.cells.contains(reported.metric);
        });
        if (row == rows.end()) {
            const Text name = nameWithin(experiment, reported.run);
            row = rows.insert(
                row, {{reported.run,
                       reported.over
                           ? Text::tr("“%1” over “%2”").with(name, nameWithin(experiment, *reported.over))
                           : name},
                      reported.over});
        }
        row->cells.emplace(reported.metric, each);
    }
    const Text tally = Text::tr("%1 of %2 published results agree with the measured ones.")
                           .with(std::ranges::count_if(all, &Reproduction::agrees), all.size());
    Table table = tableOfRuns(Text::tr("Measured and published"), runSetOf(rows),
                              sentences({tally, publishedLegend(experiment.published)}));
    table.columns.front().style = nullptr;
    table.columns.front().minWidth = 320;
    for (const Metric* metric : needed.batch.metrics) {
        table.columns.push_back(publishedColumn(TableRows(rows), *metric, input.top()));
    }
    return {.tables = {table},
            .summary = tally,
            .runs = measuredRuns(needed.batch, outcomes, EvaluationSet::Test),
            .metrics = needed.batch.metrics};
}

} // namespace

Batch batchFor(std::span<const Published> published) {
    Batch batch;
    std::vector<Run> runs;
    for (const Published& reported : published) {
        runs.insert(runs.end(), {reported.run, reported.over.value_or(reported.run)});
        batch.metrics = joinedMetrics(batch.metrics, std::array{reported.metric});
    }
    batch.addAll(runs);
    return batch;
}

std::vector<Reproduction> reproduce(std::span<const Published> published, const Outcomes& outcomes) {
    std::vector<Reproduction> all;
    for (const Published& reported : published) {
        std::optional<double> measured = outcomes.value(reported.run, *reported.metric);
        if (reported.over) {
            const double reference = outcomes.value(*reported.over, *reported.metric).value_or(0);
            measured = measured && reference != 0 ? std::optional(*measured / reference - 1) : std::nullopt;
        }
        const bool agrees =
            measured && (reported.value ? std::abs(*measured - *reported.value) <= reported.margin
                                        : reported.metric->gain(*measured) > 0);
        all.push_back({reported, measured, agrees});
    }
    return all;
}

Analysis describePublished() {
    return {.key = "published",
            .label = Text::tr("Published"),
            .help = Text::tr("Published results next to the measured ones."),
            .view = PlainView::Compare,
            .appliesTo = [](const Experiment& experiment) { return !experiment.published.empty(); },
            .needs = publishedRuns,
            .run = publishedResult};
}

} // namespace recscope
