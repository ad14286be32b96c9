#include "engine/study/first_runs.h"

#include "engine/evaluation/evaluation.h"

namespace recscope {
namespace {

std::string strongestBaseline(const Pipeline& pipeline, const Job& job) {
    const Pipeline validation = validationOf(pipeline, job);
    const Metric& precision = findMetric("precision");
    std::pair<std::optional<double>, std::string> best;
    for (const char* model : {"repeat", "trending", "popular"}) {
        if (const Run run = parseRun(model); validation.unmetRequirement(run).empty()) {
            const std::optional<double> value = evaluate(validation, run, {&precision}, job).value(precision);
            best = value > best.first ? decltype(best)(value, model) : best;
        }
    }
    return best.second;
}

} // namespace

FirstLook firstLookAt(const std::shared_ptr<const Dataset>& dataset, const std::shared_ptr<StageCache>& cache,
                      const Job& job) {
    FirstLook look;
    Protocol protocol{.split = defaultSplit(*dataset)};
    if ((dataset->hasRatings && !dataset->isShopLog()) || (!dataset->hasTimes && !dataset->hasPositions) ||
        dataset->origin == Origin::Benchmark) {
        return look;
    }
    try {
        const Pipeline pipeline(dataset, protocol, cache);
        const std::shared_ptr<const Fold> fold = pipeline.fold(0, job.part(0, 3));
        const auto repeats = static_cast<double>(fold->repeatedPairs);
        look.repeatShare =
            Ratio{repeats, repeats + static_cast<double>(fold->targets().size())}.value().value_or(0);
        if (dataset->isShopLog()) {
            look.baselineWithout = strongestBaseline(pipeline, job.part(1, 3));
            protocol.repeats = true;
            look.baselineWithRepeats =
                look.hasManyRepeats() ? strongestBaseline(pipeline.withProtocol(protocol), job.part(2, 3))
                                      : "";
        }
    } catch (const Error&) {
        // Data that is too small to evaluate still opens, and its pages say why.
        return look;
    }
    return look;
}

} // namespace recscope
