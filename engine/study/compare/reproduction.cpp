#include "engine/study/compare/reproduction.h"

namespace recscope {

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

} // namespace recscope
