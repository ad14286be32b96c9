#include "engine/study/file/experiment_reader.h"

#include "engine/analysis/analysis.h"
#include "engine/analysis/search/search.h"

#include <algorithm>

namespace recscope {
namespace {

ColdStartModels readColdStart(TomlFields& fields) {
    ColdStartModels coldStart;
    for (const ColdStartRole& role : coldStartRoles()) {
        const std::string text = fields.text(role.key).value_or("");
        coldStart.*role.member = fields.at(role.key, [&] { return role.parse(text); });
    }
    return coldStart;
}

Run readRun(TomlFields& fields) {
    const std::optional<std::string> model = fields.text("model");
    const std::string rerank = fields.text("rerank").value_or("");
    if (!model) {
        fields.refuse("model", Text::tr("a run needs a model."));
    }
    fields.at("model", [&] { return parseRun(*model); });
    Run run = fields.at("rerank", [&] { return parseRun(*model, rerank); });
    run.coldStart = readColdStart(fields);
    return run;
}

Run readBareRun(TomlFields fields) {
    Run run = readRun(fields);
    fields.finish();
    return run;
}

std::optional<Metrics> readMetrics(TomlFields& fields, std::string_view key, std::size_t most) {
    const std::optional<std::vector<std::string>> names = fields.texts(key, most);
    if (!names) {
        return std::nullopt;
    }
    if (names->empty()) {
        fields.refuse(key, Text::tr("%1 needs at least one metric.").with(key));
    }
    Metrics metrics;
    for (const std::string& name : *names) {
        metrics.push_back(fields.at(key, [&] { return &findMetric(name); }));
    }
    return metrics;
}

void readPinned(TomlFields fields, Experiment& experiment) {
    PinnedRun pinned{.run = readRun(fields), .customName = fields.text("name").value_or("")};
    while (experiment.findPinned(pinned.style) != nullptr) {
        ++pinned.style;
    }
    pinned.style = static_cast<int>(fields.count("style", {1, 1000}).value_or(pinned.style));
    if (experiment.findPinned(pinned.style) != nullptr) {
        fields.refuse("style", Text::tr("two runs have the same style, %1.").with(pinned.style));
    }
    if (fields.flag("baseline").value_or(false) || experiment.pinned.empty()) {
        experiment.baseline = pinned.style;
    }
    pinned.tunedOnTest = fields.flag("tuned_on_test").value_or(false);
    fields.finish();
    experiment.pinned.push_back(std::move(pinned));
}

SweepAxis readAxis(TomlFields& fields, std::string_view key, std::string_view valuesKey, const Run& run) {
    SweepAxis axis{fields.text(key).value_or("")};
    const std::vector<std::string> values = fields.texts(valuesKey).value_or(std::vector<std::string>());
    const Parameter* parameter = findParameter(run, axis.key);
    if (parameter == nullptr && (!axis.key.empty() || !values.empty())) {
        std::vector<std::string> known;
        std::ranges::transform(parametersOf(run), std::back_inserter(known), &RunParameter::key);
        fields.refuse(
            key, Text::tr("%1 must be a parameter of the current run: %2.").with(key, commaSeparated(known)));
    }
    for (const std::string& value : values) {
        axis.values.push_back(fields.at(valuesKey, [&] { return parseValue(*parameter, value); }));
    }
    return axis;
}

Sweep readSweep(TomlFields fields, const Run& current) {
    Sweep sweep{.first = readAxis(fields, "parameter", "values", current),
                .second = readAxis(fields, "second", "second_values", current),
                .heatMap = fields.flag("heat_map").value_or(false)};
    if (!sweep.second.key.empty() && sweep.second.key == sweep.first.key) {
        fields.refuse("second", Text::tr("the second parameter must differ from the first."));
    }
    sweep.charts = readMetrics(fields, "charts", 4).value_or(sweep.charts);
    sweep.inReport = fields.flag("in_report").value_or(fields.exists());
    fields.finish();
    return sweep;
}

void readSearch(TomlFields fields, Experiment& experiment) {
    SearchPlan& plan = experiment.search.emplace();
    const std::optional<std::string> highest = fields.text("maximize");
    const std::optional<std::string> lowest = fields.text("minimize");
    if (highest.has_value() == lowest.has_value()) {
        fields.refuse("maximize", Text::tr("a search needs either maximize or minimize."));
    }
    plan.goal.seeksLowest = lowest.has_value();
    plan.goal.metric =
        fields.at(lowest ? "minimize" : "maximize", [&] { return &findMetric(lowest ? *lowest : *highest); });
    const std::vector<std::string> none;
    for (const std::string& text : fields.texts("require").value_or(none)) {
        plan.goal.constraints.push_back(fields.at("require", [&] { return parseConstraint(text); }));
    }
    plan.models = fields.texts("models").value_or(none);
    plan.reranks = fields.texts("reranks").value_or(none);
    plan.coldStart = readColdStart(fields);
    fields.at("models", [&] { return searchSpacesOf(plan, 1); });
    plan.trials = fields.count("trials", {1, maxTrials}).value_or(plan.trials);
    experiment.triedUnder = fields.text("tried_under").value_or("");
    std::ranges::transform(fields.tables("tried", maxTrials), std::back_inserter(experiment.trials),
                           readBareRun);
    fields.finish();
}

/// An analysis with settings has a table. One without has only a flag, and only if it is optional.
void readAnalysis(TomlFields& fields, const Analysis& analysis, Experiment& experiment) {
    std::optional<bool> reported;
    if (!analysis.settings.empty()) {
        TomlFields table = fields.table(analysis.key);
        table.read(analysis.settings, experiment);
        reported = analysis.optional ? table.flag("in_report") : std::nullopt;
        table.finish();
    } else if (analysis.optional) {
        reported = fields.flag(analysis.key);
    }
    if (reported == true) {
        experiment.reported.insert(analysis.key);
    }
}

void readPublished(TomlFields fields, Experiment& experiment) {
    Published reported{.run = readRun(fields)};
    if (const TomlFields over = fields.table("over"); over.exists()) {
        reported.over = readBareRun(over);
    }
    TomlFields figures = fields.table("figures");
    TomlFields margins = fields.table("margins");
    for (const Metric* metric : allMetrics()) {
        reported.value = figures.number(metric->key);
        if (reported.value) {
            // Without a margin of its own, a figure agrees within 2% of itself.
            reported.margin =
                margins.number(metric->key, {0, 1e9}).value_or(0.02 * std::abs(*reported.value));
            reported.metric = metric;
            experiment.published.push_back(reported);
        }
    }
    for (const Metric* metric : readMetrics(fields, "better", allMetrics().size()).value_or(Metrics())) {
        if (!reported.over) {
            fields.refuse(
                "better",
                Text::tr("\"better\" also needs \"over\": the run that this one is reported to beat."));
        }
        experiment.published.push_back({.run = reported.run, .metric = metric, .over = reported.over});
    }
    for (const TomlFields* table : {&figures, &margins, &fields}) {
        table->finish();
    }
}

} // namespace

std::optional<SplitSpec> readSplit(TomlFields& fields) {
    const std::optional<std::string> text = fields.text("split");
    return text ? std::optional(fields.at("split", [&] { return parseSplit(*text); })) : std::nullopt;
}

Experiment readExperiment(TomlFields fields) {
    constexpr std::size_t maxPublished = 2000;
    Experiment experiment{.name = fields.text("name").value_or(""),
                          .notes = fields.text("notes").value_or(""),
                          .split = readSplit(fields),
                          .top = fields.count("top", topParameter().allowed)};
    const Metrics metrics = readMetrics(fields, "metrics", 100).value_or(experiment.metrics);
    experiment.metrics = joinedMetrics({}, metrics);

    for (const TomlFields& run : fields.tables("run", maxPinnedRuns)) {
        readPinned(run, experiment);
    }
    if (TomlFields current = fields.table("current"); current.exists()) {
        const bool tunedOnTest = current.flag("tuned_on_test").value_or(false);
        experiment.load(readBareRun(current), tunedOnTest);
    } else if (!experiment.pinned.empty()) {
        experiment.load(experiment.pinned.front().run, experiment.pinned.front().tunedOnTest);
    } else {
        fields.refuse("run", Text::tr("an experiment needs at least one [[experiment.run]]."));
    }
    experiment.sweep = readSweep(fields.table("sweep"), experiment.current);
    if (const TomlFields search = fields.table("search"); search.exists()) {
        readSearch(search, experiment);
    }
    std::ranges::for_each(analyses(),
                          [&](const Analysis& analysis) { readAnalysis(fields, analysis, experiment); });
    if (experiment.survey.styles.size() != 2) {
        fields.table("survey").refuse("styles",
                                      Text::tr("a survey needs two runs, each given by its style."));
    }
    for (const TomlFields& published : fields.tables("published", maxPublished)) {
        readPublished(published, experiment);
    }
    fields.finish();
    return experiment;
}

} // namespace recscope
