#include "engine/study/compare/costs.h"

#include "engine/study/stored_results.h"

namespace recscope {
namespace {

Cost measuredCost(const Pipeline& pipeline, const Run& run, const Job& job) {
    const Pipeline fresh = pipeline.forgetful();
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

} // namespace

std::vector<Cost> costsOf(const Pipeline& pipeline, const Lineup& lineup, const Job& job) {
    std::vector<Cost> costs;
    for (const NamedRun& named : lineup.runs) {
        const Key key = pipeline.firstFoldOnly().key().with("cost").with(runStamp(named.run));
        if (const std::optional<std::string> bytes = pipeline.stored(key)) {
            costs.push_back(storedCost(*bytes));
        } else {
            costs.push_back(measuredCost(pipeline, named.run, job.part(costs.size(), lineup.runs.size())));
            pipeline.store(key, storedForm(costs.back()));
        }
    }
    return costs;
}

} // namespace recscope
