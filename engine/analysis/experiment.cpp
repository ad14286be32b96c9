#include "engine/analysis/experiment.h"

#include "engine/data/filters.h"
#include "engine/models/blend.h"

#include <algorithm>

namespace recscope {
namespace {

void dropRefusedValues(SweepAxis& axis, const Parameter& parameter) {
    std::erase_if(axis.values, [&](double value) { return !allows(parameter, value); });
}

/// Without the axis's parameter, unless that is all that tells two runs apart.
Text legendName(const Experiment& experiment, int style) {
    const std::string& axis = experiment.sweep.first.key;
    const auto nameOf = [&](int each, std::string_view omitted) {
        const PinnedRun* pinned = experiment.findPinned(each);
        return pinned != nullptr ? pinned->name(omitted) : runName(experiment.current, omitted);
    };
    Text name = nameOf(style, axis);
    const auto hasThatName = [&](int other) {
        return other != style && nameOf(other, axis).english() == name.english();
    };
    // A pinned run that is the current one too is told apart by "(current)" alone.
    const bool isTwin = style != currentStyle && experiment.findPinned(style)->run == experiment.current;
    if ((isTwin || !hasThatName(currentStyle)) &&
        std::ranges::none_of(experiment.pinned, hasThatName, &PinnedRun::style)) {
        return name;
    }
    return style == currentStyle ? Text::tr("%1 (current)").with(name) : nameOf(style, {});
}

std::vector<NamedCurve> familyOf(const Experiment& experiment, const Parameter& axis) {
    const Sweep& sweep = experiment.sweep;
    const Parameter& second = *findParameter(experiment.current, sweep.second.key);
    const Curve across = curveOf(experiment.current, sweep.second.key, second, sweep.second.values);
    std::vector<NamedCurve> curves;
    int style = currentStyle;
    for (std::size_t place = 0; place < across.points.size(); ++place) {
        const Run& run = across.points[place];
        curves.push_back({run == experiment.current ? currentStyle : ++style,
                          Text::tr("%1 %2").with(second.label, valueText(second, across.values[place])),
                          curveOf(run, sweep.first.key, axis, sweep.first.values)});
        CacheDepth& cacheDepth = curves.back().curve.cacheDepth;
        cacheDepth = {std::max(cacheDepth.model, across.cacheDepth.model),
                      std::max(cacheDepth.list, across.cacheDepth.list)};
    }
    return curves;
}

} // namespace

Text PinnedRun::name(std::string_view omittedKey) const {
    return customName.empty() ? runName(run, omittedKey) : Text(customName);
}

const PinnedRun* Experiment::findPinned(int style) const {
    const auto found = std::ranges::find(pinned, style, &PinnedRun::style);
    return found == pinned.end() ? nullptr : &*found;
}

bool Experiment::isPinned(const Run& run) const {
    return std::ranges::count(pinned, run, &PinnedRun::run) > 0;
}

void Experiment::pin(const Run& run, bool tunedOnTest) {
    int style = 1;
    while (findPinned(style) != nullptr) {
        ++style;
    }
    if (!isPinned(run) && pinned.size() < maxPinnedRuns) {
        pinned.push_back({.style = style, .run = run, .tunedOnTest = tunedOnTest});
    }
}

void Experiment::load(const Run& run, bool tunedOnTest) {
    current = run;
    currentTunedOnTest = tunedOnTest;
}

RunSet Experiment::runSet() const {
    RunSet runSet;
    if (search) {
        runSet.constraints = search->goal.constraints;
    }
    if (!isPinned(current)) {
        runSet.runs.push_back({current, runName(current), currentStyle, currentTunedOnTest});
    }
    for (const PinnedRun& each : pinned) {
        runSet.baseline = each.style == baseline ? runSet.runs.size() : runSet.baseline;
        runSet.runs.push_back({each.run, each.name(), each.style, each.tunedOnTest});
    }
    return runSet;
}

RunSet Experiment::runSet(const Protocol& protocol) const {
    RunSet marked = runSet();
    for (NamedRun& named : marked.runs) {
        named.searchedUnderOtherSplit = wasTriedUnderOtherSplit(named.run, protocol);
    }
    return marked;
}

void Experiment::keepSearchWarnings(const Protocol& protocol) {
    currentTunedOnTest = currentTunedOnTest || wasTriedUnderOtherSplit(current, protocol);
    for (PinnedRun& each : pinned) {
        each.tunedOnTest = each.tunedOnTest || wasTriedUnderOtherSplit(each.run, protocol);
    }
}

ModelSpec Experiment::settingsOf(std::string_view model) const {
    std::vector<const ModelSpec*> used = current.models();
    for (const PinnedRun& each : pinned) {
        std::ranges::copy(each.run.models(), std::back_inserter(used));
    }
    const auto found = std::ranges::find(
        used, model, [](const ModelSpec* spec) -> std::string_view { return spec->method->about.name; });
    return found != used.end() ? **found : parseRun(model).model;
}

bool Experiment::searchedUnderOtherSplit(const Protocol& protocol) const {
    return !triedUnder.empty() && triedUnder != testSetName(protocol);
}

bool Experiment::wasTriedUnderOtherSplit(const Run& run, const Protocol& protocol) const {
    return searchedUnderOtherSplit(protocol) && std::ranges::count(trials, run) > 0;
}

void Experiment::forEachRun(const std::function<void(Run&)>& visit) {
    visit(current);
    std::ranges::for_each(pinned, visit, &PinnedRun::run);
    std::ranges::for_each(trials, visit);
    for (Published& claim : published) {
        visit(claim.run);
        if (claim.over) {
            visit(*claim.over);
        }
    }
}

void Experiment::normalize(std::size_t studyTop) {
    forEachRun([length = top.value_or(studyTop)](Run& run) { run.top = length; });
    if (findParameter(current, sweep.first.key) == nullptr) {
        const std::vector<RunParameter> parameters = parametersOf(current);
        // The list length is last, and always qualifies.
        sweep.first = {std::ranges::find_if(parameters, [](const RunParameter& each) {
                           return each.parameter->need == DataRequirement::Nothing &&
                                  !each.parameter->advanced && each.parameter->member == 0;
                       })->key};
    }
    dropRefusedValues(sweep.first, *findParameter(current, sweep.first.key));
    if (const Parameter* second = findParameter(current, sweep.second.key);
        second != nullptr && sweep.second.key != sweep.first.key) {
        dropRefusedValues(sweep.second, *second);
    } else {
        sweep.second = {};
        sweep.heatMap = false;
    }
    std::erase_if(abTest.without, [this](int style) { return findPinned(style) == nullptr; });
    if (findPinned(baseline) == nullptr) {
        baseline = pinned.empty() ? 1 : pinned.front().style;
    }
}

std::string testSetName(const Protocol& protocol) {
    std::string name = protocol.split.settings.text();
    name += protocol.split.method->seeded ? ", seed " + std::to_string(protocol.seed) : "";
    name += protocol.ties == Ties::ByFile ? ", ties file" : "";
    for (const auto& [option, value] : optionsOf(filterFields(), protocol.filters)) {
        name.append(", ").append(option.substr(2)).append(" ").append(value);
    }
    return name;
}

std::vector<NamedCurve> curvesOf(const Experiment& experiment) {
    const SweepAxis& first = experiment.sweep.first;
    const Parameter& axis = *findParameter(experiment.current, first.key);
    if (!experiment.sweep.second.key.empty()) {
        return familyOf(experiment, axis);
    }
    std::vector<NamedCurve> curves;
    const auto add = [&](int style, const Run& run) {
        curves.push_back({style, legendName(experiment, style), curveOf(run, first.key, axis, first.values)});
    };
    add(currentStyle, experiment.current);
    for (const PinnedRun& pinned : experiment.pinned) {
        add(pinned.style, pinned.run);
    }
    return curves;
}

void addCurves(Batch& batch, std::span<const NamedCurve> curves) {
    for (const NamedCurve& each : curves) {
        batch.add(each.curve.run, each.curve.cacheDepth);
        for (const Run& run : each.curve.points) {
            batch.add(run, each.curve.cacheDepth);
        }
    }
}

Run adaptedTo(const Pipeline& pipeline, Run run) {
    if (pipeline.dataset().isItemsOnly() && !run.model.method->has<WorksOnNewSite>()) {
        run = parseRun("content", "", run.top);
    }
    if (!pipeline.unmetRequirement({}, run.model.method->about.need).empty()) {
        run.model = parseRun("itemcf").model;
    }
    if (!run.model.settings.names().empty() && !pipeline.unmetRequirement(Run{run.model}).empty()) {
        run.model.settings.setNames({});
    }
    if (Settings& settings = run.model.settings;
        !settings.members().empty() && !pipeline.unmetRequirement(Run{run.model}).empty()) {
        settings = withMembers(settings, {});
    }
    for (const ColdStartRole& role : coldStartRoles()) {
        if (std::optional<ModelSpec>& coldModel = run.coldStart.*role.member;
            coldModel && !pipeline.unmetRequirement(Run{*coldModel}).empty()) {
            coldModel.reset();
        }
    }
    if (run.rerank && !pipeline.unmetRequirement({}, run.rerank->method->about.need).empty()) {
        run.rerank.reset();
    }
    for (const auto& [key, parameter] : parametersOf(run)) {
        if (!pipeline.unmetRequirement({}, parameter->need).empty()) {
            run = withValue(run, key, parameter->defaultValue);
        }
    }
    return run;
}

} // namespace recscope
