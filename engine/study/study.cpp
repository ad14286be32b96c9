#include "engine/study/study.h"

#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope {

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
    const auto lacksSplit = [&](const SplitSpec& split) {
        const bool lacked = split.method->about.need == DataRequirement::Times && !dataset.hasTimes;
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
            const DataRequirement need = field.parameter.need;
            const bool unmet = (need == DataRequirement::Ratings && !dataset.hasRatings) ||
                               (need == DataRequirement::Times && !dataset.hasTimes);
            if (unmet && field.read(owner) != field.defaultValue) {
                field.write(owner, field.defaultValue);
                lost.push_back(Text::tr("“%1”").with(field.parameter.label));
            }
        }
    };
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
    if (std::exchange(protocol.repeats, allowed) != allowed) {
        for (Experiment& each : experiments) {
            const Run seen = parseRun("seen", "", each.current.top);
            if (allowed) {
                each.pin(seen, false);
            } else {
                std::erase_if(each.pinned, [&](const PinnedRun& run) {
                    return run.run == seen && run.customName.empty();
                });
            }
        }
    }
}

void Study::suitFirstRunsTo(const Dataset& dataset) {
    constexpr Index maxUsersForUserCf = 250'000;
    const auto firstRuns = [&](bool withRecent, bool withUserCf) {
        Experiment first = initial().experiment();
        first.normalize(experiment().current.top);
        if (withRecent) {
            first.pin(parseRun("popular:days=30", "", experiment().current.top), false);
        }
        std::erase_if(first.pinned, [&](const PinnedRun& each) {
            return !withUserCf && each.run.model.method->has<SimilarUsers>();
        });
        return first.pinned;
    };
    const bool recentDiffers = protocol.split.method->about.need == DataRequirement::Times &&
                               dataset.duration > 30 * millisecondsPerDay;
    const std::array untouched{firstRuns(false, true), firstRuns(true, true), firstRuns(false, false),
                               firstRuns(true, false)};
    if (std::ranges::count(untouched, experiment().pinned) > 0) {
        experiment().pinned = firstRuns(recentDiffers, dataset.users->size() <= maxUsersForUserCf);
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
