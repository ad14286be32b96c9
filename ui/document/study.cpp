#include "ui/document/study.h"

#include "ui/common/wording.h"

#include <algorithm>

namespace recscope::ui {

QString PinnedRun::name(std::string_view omittedKey) const {
    return customName.isEmpty() ? shown(runName(run, omittedKey)) : customName;
}

Study Study::initial() {
    return {.current = parseRun("ItemCF-DP"),
            .pinned = {{1, parseRun("itemcf")}, {2, parseRun("usercf")}, {3, parseRun("popular")}},
            .axis = "k",
            .chartMetrics = {&findMetric("precision"), &findMetric("coverage"), &findMetric("popularity"),
                             &findMetric("satisfaction")}};
}

const PinnedRun* Study::findPinned(int style) const {
    const auto found = std::ranges::find(pinned, style, &PinnedRun::style);
    return found == pinned.end() ? nullptr : &*found;
}

bool Study::currentIsPinned() const {
    return std::ranges::count(pinned, current, &PinnedRun::run) > 0;
}

void Study::pinCurrent() {
    int style = 1;
    while (findPinned(style) != nullptr) {
        ++style;
    }
    if (!currentIsPinned()) {
        pinned.push_back({style, current});
    }
}

void Study::mend() {
    for (PinnedRun& each : pinned) {
        each.run.top = current.top;
    }
    if (findParameter(current, axis) == nullptr) {
        const std::vector<RunParameter> parameters = parametersOf(current);
        // The list length is last, and always qualifies.
        axis = std::ranges::find(parameters, Need::Nothing, [](const RunParameter& each) {
                   return each.parameter->need;
               })->key;
    }
    if (findPinned(baseline) == nullptr && !pinned.empty()) {
        baseline = pinned.front().style;
    }
}

Run adaptedTo(const Pipeline& pipeline, Run run) {
    if (!pipeline.obstacle({}, run.model.method->about.need).empty()) {
        run.model = parseRun("itemcf").model;
    }
    if (run.rerank && !pipeline.obstacle({}, run.rerank->method->about.need).empty()) {
        run.rerank.reset();
    }
    for (const auto& [key, parameter] : parametersOf(run)) {
        if (!pipeline.obstacle({}, parameter->need).empty()) {
            run = withValue(run, key, parameter->initial);
        }
    }
    return run;
}

} // namespace recscope::ui
