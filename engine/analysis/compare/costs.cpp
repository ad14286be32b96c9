#include "engine/analysis/compare/costs.h"

#include "engine/analysis/analysis.h"
#include "engine/evaluation/stored_results.h"

namespace recscope {
namespace {

Cost measuredCost(const Pipeline& pipeline, const Run& run, const Job& job) {
    const Pipeline fresh = uncached(pipeline);
    StageSeconds seconds;
    const Trial trial{.run = run, .spent = &seconds};
    const RunModels models = fresh.models(trial, job.part(0, 2));
    const double fitSeconds = seconds.fit;
    static_cast<void>(fresh.lists(trial, job.part(1, 2)));
    const auto bytesIn = [](const std::optional<FittedSpec>& fitted) {
        return fitted ? fitted->model->bytes() : 0;
    };
    return {fitSeconds, seconds.rank,
            models.main.model->bytes() + bytesIn(models.coldUsers) + bytesIn(models.coldItems)};
}

Result costsResult(const AnalysisInput& input, const Job& job) {
    const Lineup lineup = input.workingLineup(job.part(0, 2));
    const TableRows costs(costsOf(input.pipeline, lineup, job.part(1, 2)));
    const auto seconds = [](double time) { return formatFixed(time, time < 1 ? 3 : 2); };
    const auto megabytes = [](const Cost& cost) { return static_cast<double>(cost.modelBytes) / 1e6; };
    Table table = tableOfRuns(
        Text::tr("Time and memory"), lineup,
        Text::tr(
            "Measured once on this machine, on the first fold, with nothing remembered from other runs."));
    table.columns.insert(
        table.columns.end(),
        {keyed("fit_seconds", numberColumn(Text::tr("Fit (s)"), 150, costs(&Cost::fitSeconds), seconds)),
         keyed("rank_seconds", numberColumn(Text::tr("Rank (s)"), 150, costs(&Cost::rankSeconds), seconds,
                                            Text::tr("The lists of all judged users, re-ranking included."))),
         keyed("model_mb", numberColumn(
                               Text::tr("Model (MB)"), 150, costs(megabytes),
                               [](double size) { return formatFixed(size, 2); },
                               Text::tr("What the fitted model holds, without the training rows.")))});
    return {.tables = {table}};
}

} // namespace

std::vector<Cost> costsOf(const Pipeline& pipeline, const Lineup& lineup, const Job& job) {
    std::vector<Cost> costs;
    for (const NamedRun& named : lineup.runs) {
        const Key key = firstFoldOf(pipeline).key().with("cost").with(runStamp(named.run));
        if (const std::optional<std::string> bytes = pipeline.stored(key)) {
            costs.push_back(storedCost(*bytes));
        } else {
            costs.push_back(measuredCost(pipeline, named.run, job.part(costs.size(), lineup.runs.size())));
            pipeline.store(key, storedForm(costs.back()));
        }
    }
    return costs;
}

Analysis describeCosts() {
    return {.key = "costs",
            .label = Text::tr("Cost"),
            .help = Text::tr("Each run's time and memory."),
            .optional = true,
            .view = PlainView::Compare,
            .run = costsResult};
}

} // namespace recscope
