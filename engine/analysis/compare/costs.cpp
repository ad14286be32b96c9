#include "engine/analysis/compare/costs.h"

#include "engine/analysis/analysis.h"
#include "engine/evaluation/stored_results.h"

namespace recscope {
namespace {

RunCost measuredCost(const Pipeline& pipeline, const Run& run, const Job& job) {
    const Pipeline fresh = uncached(pipeline);
    StageSeconds seconds;
    const FoldRun foldRun{.run = run, .spent = &seconds};
    const RunModels models = fresh.models(foldRun, job.part(0, 2));
    const double fitSeconds = seconds.fit;
    static_cast<void>(fresh.lists(foldRun, job.part(1, 2)));
    const auto bytesIn = [](const std::optional<FittedSpec>& fitted) {
        return fitted ? fitted->model->bytes() : 0;
    };
    return {fitSeconds, seconds.rank,
            models.main.model->bytes() + bytesIn(models.coldUsers) + bytesIn(models.coldItems)};
}

Result costsResult(const AnalysisInput& input, const Job& job) {
    const RunSet runSet = input.workingRunSet(job.part(0, 2));
    const TableRows costs(costsOf(input.pipeline, runSet, job.part(1, 2)));
    const auto seconds = [](double time) { return formatFixed(time, time < 1 ? 3 : 2); };
    const auto megabytes = [](const RunCost& cost) { return static_cast<double>(cost.modelBytes) / 1e6; };
    Table table = tableOfRuns(
        Text::tr("Time and memory"), runSet,
        Text::tr(
            "Measured once on this machine, on the first fold, without cached results from other runs."));
    table.columns.insert(
        table.columns.end(),
        {keyed("fit_seconds", numberColumn(Text::tr("Fit (s)"), 150, costs(&RunCost::fitSeconds), seconds)),
         keyed("rank_seconds",
               numberColumn(Text::tr("Rank (s)"), 150, costs(&RunCost::rankSeconds), seconds,
                            Text::tr("The time to make the lists of all test users, including re-ranking."))),
         keyed("model_mb",
               numberColumn(
                   Text::tr("Model (MB)"), 150, costs(megabytes),
                   [](double size) { return formatFixed(size, 2); },
                   Text::tr("The memory that the fitted model uses, excluding the training set.")))});
    return {.tables = {table}};
}

} // namespace

std::vector<RunCost> costsOf(const Pipeline& pipeline, const RunSet& runSet, const Job& job) {
    std::vector<RunCost> costs;
    for (const NamedRun& named : runSet.runs) {
        const Key key = firstFoldOf(pipeline).key().with("cost").with(runStamp(named.run));
        if (const std::optional<std::string> bytes = pipeline.stored(key)) {
            costs.push_back(storedCost(*bytes));
        } else {
            costs.push_back(measuredCost(pipeline, named.run, job.part(costs.size(), runSet.runs.size())));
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
