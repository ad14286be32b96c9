#include "engine/study/study.h"

#include "engine/compute/random.h"
#include "engine/data/summary.h"

#include <fmt/format.h>

#include <bit>

namespace recscope {
namespace {

std::uint64_t hashOfText(std::string_view text) {
    return Key().with(text).low();
}

std::vector<std::uint64_t> hashesOfTexts(const std::vector<std::string>& texts) {
    std::vector<std::uint64_t> hashes(texts.size());
    std::ranges::transform(texts, hashes.begin(), hashOfText);
    return hashes;
}

std::uint64_t sumOfDescriptions(const Entities& entities, std::span<const std::uint64_t> idHashes) {
    std::uint64_t sum = 0;
    const auto add = [&](Index entity, std::uint64_t kind, std::string_view text) {
        sum += text.empty() ? 0 : mixed(mixed(idHashes[entity], kind), hashOfText(text));
    };
    for (Index entity = 0; entity < entities.size(); ++entity) {
        add(entity, 1, entities.title(entity));
        add(entity, 2, entities.texts.empty() ? "" : entities.texts[entity]);
        for (const LabelColumn& attribute : entities.attributes) {
            add(entity, 3, attribute.listed(entity));
        }
    }
    return sum;
}

} // namespace

std::span<const SectionDescription> reportSections() {
    using enum Section;
    static const std::vector<SectionDescription> sections{
        {Conclusion, "conclusion", Text::tr("Conclusion"), Text::tr("One sentence for each experiment.")},
        {Notes, "notes", Text::tr("Notes"),
         Text::tr("What you have written on the study and its experiments.")},
        {Data, "data", Text::tr("Data"), Text::tr("The counts, the ratings and the time span.")},
        {Protocol, "protocol", Text::tr("Protocol"),
         Text::tr("The filters, the split, and what the metrics mean.")},
        {Comparison, "comparison", Text::tr("Comparison"),
         Text::tr("The runs' figures, intervals and differences.")},
        {Published, "published", Text::tr("Published figures"),
         Text::tr("A source's figures beside the measured ones.")},
        {Curves, "curves", Text::tr("Curves"), Text::tr("The charts of Tune.")},
        {Search, "search", Text::tr("Search"), Text::tr("The last search's winner and trials.")},
        {ByTime, "by_time", Text::tr("Result by time"),
         Text::tr("The same runs on the latest rows, beside a random split of timed data.")},
        {Segments, "segments", Text::tr("Segments"),
         Text::tr("Results by users' history, items' popularity and period.")},
        {Exposure, "exposure", Text::tr("Exposure"),
         Text::tr("How evenly items are shown, and how far lists overlap.")},
        {Examples, "examples", Text::tr("Example users"),
         Text::tr("Three users' ids, histories and lists. Leave it out of a report that must name nobody.")},
        {Repeat, "repeat", Text::tr("How to repeat it"),
         Text::tr("The version, the data's checksum and the commands.")},
    };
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

JudgedRows Study::curveRowsOf(const Experiment& each) const {
    return each.current.model.method->about.takesFile ? JudgedRows::Test
                                                      : tuneOn.value_or(JudgedRows::Validation);
}

FigureStyle Study::figureStyleOf(const Experiment& each, const std::string& chart) const {
    const auto own = each.figures.find(chart);
    return own != each.figures.end() ? own->second : figureLook;
}

bool Study::settleOn(const Dataset& dataset, const std::string& dataChecksum) {
    const bool testRowsGiven = dataset.testRows.size() > 0;
    if (std::exchange(splitFollowsData, false) || testRowsGiven) {
        protocol.split = defaultSplit(dataset);
    }
    for (Experiment& each : experiments) {
        each.split = testRowsGiven ? std::nullopt : each.split;
    }
    tuneOn = tuneOn.value_or(dataset.origin == Origin::OwnData ? JudgedRows::Validation : JudgedRows::Test);
    const std::string before = std::exchange(checksum, dataChecksum);
    const bool changed = !before.empty() && before != checksum;
    for (Experiment& each : experiments) {
        each.triedUnder = changed && !each.trials.empty() ? "other data" : each.triedUnder;
    }
    return changed;
}

void Study::moveExperimentFiles(
    const std::function<std::filesystem::path(const std::filesystem::path&)>& place) {
    for (Experiment& each : experiments) {
        for (std::filesystem::path* file : {&each.survey.responses, &each.abTest.log.file.data}) {
            *file = file->empty() ? *file : place(*file);
        }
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
    constexpr Index mostUsersForUserCf = 250'000;
    const auto firstRuns = [&](bool withRecent, bool withUserCf) {
        Experiment first = initial().experiment();
        first.mend(experiment().current.top);
        if (withRecent) {
            first.pin(parseRun("popular:days=30", "", experiment().current.top), false);
        }
        std::erase_if(first.pinned, [&](const PinnedRun& each) {
            return !withUserCf && each.run.model.method->hasSimilarUsers;
        });
        return first.pinned;
    };
    const bool recentDiffers =
        protocol.split.method->about.need == Need::Times && dataset.duration > 30 * millisecondsPerDay;
    const std::array untouched{firstRuns(false, true), firstRuns(true, true), firstRuns(false, false),
                               firstRuns(true, false)};
    if (std::ranges::count(untouched, experiment().pinned) > 0) {
        experiment().pinned = firstRuns(recentDiffers, dataset.users->size() <= mostUsersForUserCf);
    }
}

void Study::mend() {
    if (tags.given().empty() && protocol.categories == expertTagsAttribute) {
        protocol.categories.clear();
    }
    shown = std::min(shown, experiments.size() - 1);
    for (Experiment& each : experiments) {
        each.mend(top);
    }
}

std::string checksumOf(const Dataset& dataset) {
    const Entities& items = *dataset.items;
    const std::vector<std::uint64_t> userHashes = hashesOfTexts(dataset.users->ids);
    const std::vector<std::uint64_t> itemHashes = hashesOfTexts(items.ids);
    const std::vector<std::uint64_t> eventHashes = hashesOfTexts(dataset.events);
    // A sum of hashes does not depend on their order.
    std::uint64_t sum = 0;
    for (const RawRows* rows : {&dataset.rows, &dataset.testRows}) {
        for (Index row = 0; row < rows->size(); ++row) {
            const float rating = rows->ratings[row];
            const std::uint64_t pair =
                mixed(mixed(userHashes[rows->users[row]], 0), itemHashes[rows->items[row]]);
            const std::uint64_t rated =
                mixed(pair, isRated(rating) ? std::bit_cast<std::uint32_t>(rating) : 1);
            std::uint64_t hash = mixed(mixed(rated, static_cast<std::uint64_t>(rows->times[row])),
                                       rows == &dataset.rows ? 0 : 1);
            hash = rows->counts.empty() ? hash : mixed(hash, std::bit_cast<std::uint32_t>(rows->counts[row]));
            sum += rows->events.empty() ? hash : mixed(hash, eventHashes[rows->events[row]]);
        }
    }
    sum +=
        mixed(mixed(sumOfDescriptions(items, itemHashes), 0), sumOfDescriptions(*dataset.users, userHashes));
    return fmt::format("{:016x}", sum);
}

} // namespace recscope
