#include "engine/study/study.h"

#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope {
namespace {

void pinAsBaseline(Experiment& experiment, std::string_view model) {
    const Run run = parseRun(model, "", experiment.current.top);
    experiment.pin(run, false);
    if (const auto pinned = std::ranges::find(experiment.pinned, run, &PinnedRun::run);
        pinned != experiment.pinned.end()) {
        experiment.baseline = pinned->style;
    }
}

} // namespace

std::vector<ReportSection> reportSections() {
    std::vector<ReportSection> sections{
        {"conclusion", Text::tr("Conclusion"), Text::tr("One sentence for each experiment.")},
        {"notes", Text::tr("Notes"), Text::tr("Your notes on the study and its experiments.")},
        {"data", Text::tr("Data"), Text::tr("The counts, the ratings and the time span.")},
        {"protocol", Text::tr("Protocol"), Text::tr("The filters, the split, and what the metrics mean.")}};
    for (const Analysis& analysis : analyses()) {
        if (!analysis.optional) {
            sections.push_back({analysis.key, analysis.label, analysis.help});
        }
    }
    sections.push_back(
        {"repeat", Text::tr("Reproducibility"),
         Text::tr("The version, the data's checksum and the commands that reproduce the results.")});
    return sections;
}

Study Study::initial() {
    return {.experiments = {
                {.name = "Experiment 1",
                 .current = parseRun("ItemCF-DP"),
                 .pinned = {{1, parseRun("itemcf")}, {2, parseRun("usercf")}, {3, parseRun("popular")}}}}};
}

Protocol Study::protocolOf(const Experiment& each) const {
    Protocol own = protocol;
    own.split = each.split.value_or(protocol.split);
    return own;
}

EvaluationSet Study::tuningSetOf(const Experiment& each) const {
    return each.current.model.method->about.takesFile ? EvaluationSet::Test
                                                      : tuneOn.value_or(EvaluationSet::Validation);
}

AnalysisInput Study::inputFor(const Experiment& each, const Pipeline& pipeline) const {
    return {.pipeline = pipeline.withSplit(protocolOf(each).split),
            .experiment = each,
            .tuningSet = tuningSetOf(each),
            .showsPeople = report.has("examples")};
}

FigureStyle Study::figureStyleOf(const Experiment& each, const std::string& chart) const {
    const auto own = each.figureStyles.find(chart);
    return own != each.figureStyles.end() ? own->second : figureLook;
}

bool Study::settleOn(const Dataset& dataset, const std::string& dataChecksum) {
    const bool testSetGiven = dataset.testRows.size() > 0;
    if (std::exchange(splitFollowsData, false) || testSetGiven) {
        protocol.split = defaultSplit(dataset);
    }
    for (Experiment& each : experiments) {
        each.split = testSetGiven ? std::nullopt : each.split;
    }
    tuneOn =
        tuneOn.value_or(dataset.origin == Origin::OwnData ? EvaluationSet::Validation : EvaluationSet::Test);
    const std::string before = std::exchange(checksum, dataChecksum);
    const bool changed = !before.empty() && before != checksum;
    for (Experiment& each : experiments) {
        each.triedUnder = changed && !each.trials.empty() ? "other data" : each.triedUnder;
    }
    return changed;
}

std::vector<Text> Study::dropWhatDataLacks(const Dataset& dataset) {
    std::vector<Text> lost;
    const auto dropIf = [&]<typename Value>(bool lacked, Value& setting, const Text& name) {
        if (lacked && std::exchange(setting, {}) != Value()) {
            lost.push_back(name);
        }
    };
    const auto lacksEvent = [&](const std::string& name) {
        return std::ranges::count(dataset.events, labelKey(name), labelKey) == 0;
    };
    const auto lacks = [&](DataRequirement need) {
        return !unmetRequirement(dataset, protocol, {}, need).empty();
    };
    const auto lacksSplit = [&](const SplitSpec& split) {
        const bool lacked = lacks(split.method->about.need);
        if (lacked) {
            lost.push_back(Text::tr("the split %1").with(split.settings.text()));
        }
        return lacked;
    };
    InteractionFilter& selection = protocol.filters.selection;
    std::erase_if(selection.events, [&](const std::string& name) {
        if (lacksEvent(name)) {
            lost.push_back(Text::tr("the filter on the event “%1”").with(name));
        }
        return lacksEvent(name);
    });
    dropIf(lacksEvent(protocol.target), protocol.target,
           Text::tr("the event to predict “%1”").with(protocol.target));
    dropIf(std::ranges::count(dataset.items->attributes, caseFolded(protocol.categories),
                              [](const LabelColumn& column) { return caseFolded(column.name); }) == 0,
           protocol.categories, Text::tr("the category attribute “%1”").with(protocol.categories));
    const auto dropUnmet = [&]<typename Owner>(const Fields<Owner>& fields, Owner& owner) {
        for (const Field<Owner>& field : fields) {
            if (lacks(field.parameter.need) && field.read(owner) != field.defaultValue) {
                field.write(owner, field.defaultValue);
                lost.push_back(Text::tr("“%1”").with(field.parameter.label));
            }
        }
    };
    dropIf(std::ranges::any_of(protocol.eventWeights,
                               [&](const std::string& each) {
                                   return lacksEvent(std::string(trimmed(each.substr(0, each.rfind('=')))));
                               }),
           protocol.eventWeights, Text::tr("the event weights"));
    dropIf(protocol.predict == Predict::Next && dataset.unit == UserUnit::Person &&
               lacks(DataRequirement::Order),
           protocol.predict, Text::tr("predicting the next step"));
    dropUnmet(filterFields(), protocol.filters);
    dropUnmet(protocolFields(), protocol);
    splitFollowsData = splitFollowsData || lacksSplit(protocol.split);
    for (Experiment& each : experiments) {
        if (each.split && lacksSplit(*each.split)) {
            each.split.reset();
        }
    }
    return lost;
}

void Study::moveExperimentFiles(const PathChange& place) {
    for (Experiment& each : experiments) {
        std::ranges::for_each(analyses(),
                              [&](const Analysis& analysis) { changePaths(analysis.settings, each, place); });
        each.forEachRun([&](Run& run) {
            if (Settings& settings = run.model.settings; !settings.file().empty()) {
                settings.setFile(place(settings.file()));
            }
        });
    }
}

void Study::setProtocol(Protocol changed) {
    if (std::optional<SplitSpec>& own = experiment().split) {
        own = std::exchange(changed.split, protocol.split);
    }
    setRepeats(changed.repeats);
    protocol = std::move(changed);
}

void Study::setRepeats(bool allowed) {
    if (std::exchange(protocol.repeats, allowed) == allowed) {
        return;
    }
    for (Experiment& each : experiments) {
        if (allowed) {
            pinAsBaseline(each, "repeat");
            each.metrics = joinedMetrics(each.metrics, findMetrics({"repeat_recall", "new_recall"}));
            continue;
        }
        std::erase_if(each.pinned, [](const PinnedRun& pinned) {
            const ModelMethod& method = *pinned.run.model.method;
            return method.about.need == DataRequirement::Repeats && pinned.run.model == ModelSpec(method) &&
                   pinned.customName.empty();
        });
        const auto needsRepeats = [](const Metric* metric) {
            return metric->need == DataRequirement::Repeats;
        };
        if (!std::ranges::all_of(each.metrics, needsRepeats)) {
            std::erase_if(each.metrics, needsRepeats);
        }
    }
}

void Study::suitFirstRunsTo(const Dataset& dataset, const FirstLook& look) {
    constexpr Index maxUsersForUserCf = 250'000;
    Experiment& own = experiment();
    Experiment first = initial().experiment();
    first.normalize(own.current.top);
    const auto isOptional = [&](const PinnedRun& pinned) {
        return pinned.customName.empty() &&
               std::ranges::any_of(
                   std::array{"usercf", "popular:days=30", "trending", "repeat"},
                   [&](const char* model) { return pinned.run == parseRun(model, "", own.current.top); });
    };
    const auto withoutOptional = [&](std::vector<PinnedRun> runs) {
        std::erase_if(runs, isOptional);
        return runs;
    };
    if (withoutOptional(own.pinned) != withoutOptional(first.pinned)) {
        return;
    }
    if (protocol.split.method->about.need == DataRequirement::Times &&
        (dataset.isShopLog() || dataset.duration > 30 * millisecondsPerDay)) {
        first.pin(parseRun(dataset.isShopLog() ? "trending" : "popular:days=30", "", own.current.top), false);
    }
    std::erase_if(first.pinned, [&](const PinnedRun& each) {
        return dataset.users->size() > maxUsersForUserCf && each.run.model.method->has<SimilarUsers>();
    });
    if (dataset.isShopLog() && own.current == first.current) {
        // It would stay on under every algorithm that is chosen next, and cost a shop accuracy.
        own.current.rerank.reset();
    }
    own.pinned = first.pinned;
    own.baseline = first.baseline;
    if (protocol.repeats) {
        pinAsBaseline(own, "repeat");
    }
    chooseQuestion(protocol.repeats || (dataset.isShopLog() && look.hasManyRepeats()), look);
}

void Study::chooseQuestion(bool withRepeats, const FirstLook& look) {
    setRepeats(withRepeats);
    if (const std::string& baseline = withRepeats ? look.baselineWithRepeats : look.baselineWithout;
        !baseline.empty()) {
        pinAsBaseline(experiment(), baseline);
    }
}

void Study::normalize() {
    if (tags.given().empty() && protocol.categories == expertTagsAttribute) {
        protocol.categories.clear();
    }
    shown = std::min(shown, experiments.size() - 1);
    for (Experiment& each : experiments) {
        each.normalize(top);
    }
}

} // namespace recscope
