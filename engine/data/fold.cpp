#include "engine/data/fold.h"

#include "engine/data/event_kinds.h"
#include "engine/data/summary.h"
#include "engine/data/training_side.h"
#include "engine/text/error.h"

namespace recscope {
namespace {

std::vector<Index> existingItems(const Dataset& dataset, const TrainTestSplit& split, bool withNewItems) {
    std::vector<bool> exists(dataset.items->size(), withNewItems);
    for (const RawRows* rows : {&dataset.rows, &dataset.testRows}) {
        for (Index row = 0; withNewItems && row < rows->size(); ++row) {
            exists[rows->items[row]] = false;
        }
    }
    const std::vector<std::size_t> trainingRows = split.training.columnLengths();
    const std::vector<std::size_t> testRows = split.test.columnLengths();
    std::vector<Index> items;
    for (Index item = 0; item < exists.size(); ++item) {
        if (exists[item] || trainingRows[item] + testRows[item] > 0) {
            items.push_back(item);
        }
    }
    return items;
}

/// An item with no training interaction is in the catalogue only because someone interacts with it later.
/// Offering such items gives little away where they have few of the test pairs, or where every candidate is
/// one.
bool newItemsRevealTooMuch(const Training& training, const Interactions& test, const Protocol& protocol) {
    constexpr std::size_t fewPairs = 20;
    return protocol.split.method->cold != ColdSide::Items &&
           training.pairsOnNewItems(test) > std::max(fewPairs, test.size() / 20);
}

void setRatingScale(Training& training) {
    if (const std::optional<RatingSummary> ratings = summariseRatings(training.byUser.ratings())) {
        training.hasRatings = true;
        training.meanRating = static_cast<float>(ratings->mean);
        training.lowestRating = static_cast<float>(ratings->lowest);
        training.highestRating = static_cast<float>(ratings->highest);
    }
}

/// The rows are kept only until the events are made, and the test side's are never read.
void setEvents(Training& training, const std::shared_ptr<const Dataset>& rows, const Protocol& protocol,
               const std::shared_ptr<const RowSides>& sides) {
    const std::vector<std::string>& kept = protocol.filters.selection.events;
    training.events = {
        .hasTimes = rows->hasTimes,
        .hasOrder = unmetRequirement(*rows, protocol, {}, DataRequirement::Order).empty(),
        .hasBaskets = rows->hasBaskets,
        .hasQuantities = rows->hasQuantities,
        .hasOtherKinds = !std::ranges::all_of(kept.empty() ? rows->events : kept, isPurchaseEvent),
        .hasWeights =
            std::ranges::any_of(protocol.weightsOfEvents(*rows), [](float weight) { return weight != 1; })};
    training.lazyTimelines =
        std::make_shared<LazyTimelines>([rows, protocol, sides](const Interactions& pairs, const Job& job) {
            return EventReader(*rows, protocol, *sides, pairs, nullptr).timelines(job);
        });
}

/// The real users' events, and a step for each interaction of the added ones.
std::shared_ptr<LazyTimelines> withAddedTimelines(const std::shared_ptr<const Training>& real) {
    return std::make_shared<LazyTimelines>([real](const Interactions& pairs, const Job& job) {
        Ragged<Event> events = real->timelines(job).byUser;
        for (Index user = events.rows(); user < pairs.rows(); ++user) {
            const std::size_t first = pairs.indices().offset(user);
            for (Index step = 0; step < pairs.length(user); ++step) {
                events.append({pairs.times()[first + step], pairs.column(first + step),
                               real->events.hasBaskets ? 0 : step});
            }
            events.endRow();
        }
        return events;
    });
}

} // namespace

std::size_t Training::pairsOnNewItems(const Interactions& pairs) const {
    std::size_t count = 0;
    pairs.forEach(
        [&](Index, std::size_t position) { count += popularity(pairs.column(position)) == 0 ? 1U : 0U; });
    return count;
}

std::size_t Fold::bytes() const {
    return (sample != Sample::None || answers.rows() > 0 || fitted
                ? 0
                : training->byUser.bytes() + training->byItem.bytes()) +
           test.bytes() + bytesOf(testUsers) + bytesOf(testSteps) +
           (steps && sample == Sample::None ? steps->bytes() : 0) + (sides ? sides->later.size() / 4 : 0) +
           5 * bytesOf(catalogue.tieRank) + answers.bytes() + seenButDropped.bytes();
}

CaseHistory Fold::historyOf(Index number) const {
    if (!isStep(number)) {
        return {training->byUser[number]};
    }
    const auto storage = std::make_shared<const OwnedRow>(steps->historyOf(number));
    return {storage->row(), storage};
}

void Fold::listTestCases() {
    for (Index user = 0; user < test.rows(); ++user) {
        const Block own = steps && test.length(user) > 0 ? steps->casesOf(user) : Block();
        for (Index number = own.begin; number < own.end; ++number) {
            testSteps.push_back(number);
        }
        if (steps ? own.begin < own.end : test.length(user) > 0) {
            testUsers.push_back(user);
        }
    }
}

Fold makeFold(const std::shared_ptr<const Dataset>& whole,
              const std::shared_ptr<const PreparedData>& prepared, const Protocol& protocol, FoldUse use,
              std::size_t index, const Job& job) {
    job.begin(Text::tr("Splitting the data"));
    const Dataset& dataset = *whole;
    const std::shared_ptr<const Dataset> rows =
        prepared->selected ? std::shared_ptr<const Dataset>(prepared, &*prepared->selected) : whole;
    if (!dataset.isItemsOnly() || use != FoldUse::ServingNewItems) {
        checkProtocol(dataset, *prepared, protocol);
    }
    const Filters filters = protocol.filtersBeforeSplit();
    TrainTestSplit split =
        protocol.split.method->split({*rows, filters, prepared->pairs, protocol.split.settings, protocol.seed,
                                      index, job, protocol.repeats, protocol.ties});
    if (split.training.size() == 0 && !dataset.isItemsOnly()) {
        throw Error(
            Text::tr("This split leaves the training set empty. Choose another split, or hold out less."));
    }
    const Text emptied =
        filters == protocol.filters ? Text() : filterTrainingSet(split, rows->rows, protocol.filters, job);
    if (!emptied.empty() && index + 1 == foldCount(protocol.split)) {
        throw Error(emptied);
    }
    job.throwIfStopped();
    auto training = std::make_shared<Training>(Training{.users = dataset.users});
    training->items = withTrainingLabels(dataset, split, protocol);
    Ragged<Index> seenButDropped = use >= FoldUse::Serving && !protocol.repeats
                                       ? droppedSeenItems(dataset, split, protocol, job)
                                       : Ragged<Index>();
    std::vector<Index> existing = existingItems(dataset, split, use == FoldUse::ServingNewItems);
    training->byItem = split.training.transposed();
    training->byUser = std::move(split.training);
    setRatingScale(*training);
    const auto sides = std::make_shared<const RowSides>(std::move(split.sides));
    setEvents(*training, rows, protocol, sides);
    training->knownItems = existing;
    if (newItemsRevealTooMuch(*training, split.test, protocol)) {
        std::erase_if(training->knownItems, [&](Index item) { return training->popularity(item) == 0; });
    }

    Fold fold{.training = training, .catalogue = makeCatalogue(std::move(existing), *training, protocol)};
    fold.seenButDropped = std::move(seenButDropped);
    fold.sides = sides;
    if (fold.catalogue.candidates.empty()) {
        throw Error(
            protocol.minSupport > 0
                ? Text::tr(
                      "No candidate item has %1 or more training interactions. Lower the minimum support.")
                      .with(protocol.minSupport)
                : Text::tr("This split leaves no item to recommend. Choose another split."));
    }
    if (protocol.predictsNext(dataset) && use < FoldUse::Serving) {
        fold.steps = std::make_shared<const StepCases>(
            EventReader(*rows, protocol, *sides, training->byUser, &split.test), split.test, protocol, job);
    }
    chooseTestPairs(fold, *rows, std::move(split.test), protocol);
    if (!emptied.empty()) {
        fold.filteredAway = true;
        fold.test = fold.test.select(std::vector<bool>(fold.test.size()));
    }
    fold.listTestCases();
    return fold;
}

Fold withoutRetraining(const Fold& fold, const Fold& earlier, const Protocol& protocol) {
    Fold stale = fold;
    stale.fitted = earlier.training;
    stale.catalogue = makeCatalogue(fold.catalogue.items, *earlier.training, protocol);
    // Metrics take the head of the catalogue as it is now.
    stale.catalogue.items = fold.catalogue.items;
    return stale;
}

Fold withAddedUsers(const Fold& fold, const Interactions& rows, const Protocol& protocol) {
    auto users = std::make_shared<Entities>(*fold.training->users);
    auto training = std::make_shared<Training>(*fold.training);
    Fold grown = fold;
    for (Index row = 0; row < rows.rows(); ++row) {
        users->hashes.push_back(Key().with(users->ids.emplace_back("fake " + std::to_string(row + 1))).low());
        std::ranges::for_each(users->attributes, [](LabelColumn& column) { column.of.endRow(); });
        for (std::size_t position = rows.indices().offset(row); position < rows.indices().offset(row + 1);
             ++position) {
            training->byUser.append(rows.column(position), rows.ratings()[position], rows.times()[position]);
        }
        training->byUser.endRow();
        grown.test.endRow();
    }
    training->users = std::move(users);
    training->lazyTimelines = withAddedTimelines(fold.training);
    training->byItem = training->byUser.transposed();
    setRatingScale(*training);
    training->knownItems.clear();
    std::ranges::copy_if(fold.catalogue.items, std::back_inserter(training->knownItems), [&](Index item) {
        return fold.training->knows(item) || training->popularity(item) > 0;
    });
    std::ranges::sort(training->knownItems);
    grown.catalogue = makeCatalogue(fold.catalogue.items, *training, protocol);
    grown.training = std::move(training);
    return grown;
}

} // namespace recscope
