#include "engine/data/fold.h"

#include "engine/compute/random.h"
#include "engine/data/summary.h"
#include "engine/data/training_side.h"
#include "engine/text/error.h"

#include <algorithm>

namespace recscope {
namespace {

std::vector<Index> existingItems(const Dataset& dataset, const Cut& cut, const Protocol& protocol) {
    std::vector<bool> exists(dataset.items->size(), protocol.withNewItems);
    for (const RawRows* rows : {&dataset.rows, &dataset.testRows}) {
        for (Index row = 0; protocol.withNewItems && row < rows->size(); ++row) {
            exists[rows->items[row]] = false;
        }
    }
    const std::vector<std::size_t> trainingRows = cut.training.columnLengths();
    const std::vector<std::size_t> testRows = cut.test.columnLengths();
    std::vector<Index> items;
    for (Index item = 0; item < exists.size(); ++item) {
        if (exists[item] || trainingRows[item] + testRows[item] > 0) {
            items.push_back(item);
        }
    }
    return items;
}

/// An item with no training row is in the catalogue only because someone takes it later. Offering such items
/// gives little away where they have few of the test pairs, or where every candidate is one.
bool newItemsRevealTooMuch(const Training& training, const Interactions& test, const Protocol& protocol) {
    constexpr std::size_t fewPairs = 20;
    return protocol.split.method->cold != ColdSide::Items &&
           training.pairsOnNewItems(test) > std::max(fewPairs, test.size() / 20);
}

/// Of these items, with the popularity that they have in `training`.
Catalogue makeCatalogue(std::vector<Index> existing, const Training& training, const Protocol& protocol) {
    const Entities& items = *training.items;
    Catalogue catalogue{.isCandidate = std::vector<bool>(items.size()),
                        .tieRank = std::vector<Index>(items.size()),
                        .byTieRank = std::vector<Index>(items.size()),
                        .cold = protocol.split.method->cold == ColdSide::Items,
                        .allowsRepeats = protocol.repeats};
    std::iota(catalogue.byTieRank.begin(), catalogue.byTieRank.end(), 0);
    if (catalogue.cold) {
        // The order of ids would leak popularity: MovieLens's low ids are its best-known films.
        const std::uint64_t seed = mixed(protocol.seed, 1);
        std::ranges::sort(catalogue.byTieRank, {},
                          [&](Index item) { return mixed(seed, items.hashes[item]); });
    }
    for (Index rank = 0; rank < items.size(); ++rank) {
        catalogue.tieRank[catalogue.byTieRank[rank]] = rank;
    }
    catalogue.items = std::move(existing);
    std::ranges::sort(catalogue.items, std::greater<>(), [&](Index item) {
        return std::pair(training.popularity(item), ~catalogue.tieRank[item]);
    });
    for (const Index item : catalogue.items) {
        const std::size_t support = training.popularity(item);
        if (support >= protocol.minSupport && (!catalogue.cold || support == 0)) {
            catalogue.candidates.push_back(item);
            catalogue.isCandidate[item] = true;
        }
    }
    return catalogue;
}

void setRatingScale(Training& training) {
    if (const std::optional<RatingSummary> ratings = summariseRatings(training.byUser.ratings())) {
        training.hasRatings = true;
        training.meanRating = static_cast<float>(ratings->mean);
        training.lowestRating = static_cast<float>(ratings->lowest);
        training.highestRating = static_cast<float>(ratings->highest);
    }
}

void checkProtocol(const Dataset& dataset, const Prepared& prepared, const Protocol& protocol) {
    if (dataset.isItemsOnly()) {
        if (protocol.withNewItems) {
            return;
        }
        throw Error(Text::tr(
            "This data has items and no interactions, so there is nothing to judge lists by. "
            "Similar items and lists from picks work: see the Cold start page, or recscope similar."));
    }
    if (prepared.merged.rows == 0) {
        throw Error(Text::tr("The filters leave no rows. Loosen them."));
    }
    if (prepared.pairs.size() == 0) {
        throw Error(prepared.afterMinRating.rows == 0
                        ? Text::tr("The minimum rating leaves no rows. Lower it.")
                        : Text::tr("No users and items have %1 rows among themselves. Lower the core filter.")
                              .with(protocol.filters.core));
    }
    const Description& split = protocol.split.method->about;
    if (split.need == Need::Times && !dataset.hasTimes) {
        throw Error(Text::tr("The split \"%1\" needs times, and this data has none. Choose another split.")
                        .with(split.name));
    }
    if (protocol.relevant && !dataset.hasRatings) {
        throw Error(Text::tr("A lowest relevant rating needs ratings, and this data has none."));
    }
}

/// The test pairs that have the event on their side of the cut.
Interactions pairsWithEvent(const Dataset& dataset, const Cut& cut, const std::string& event) {
    const std::vector<bool> wanted = dataset.markEvents({&event, 1});
    const RawRows& rows = dataset.testRows.size() > 0 ? dataset.testRows : dataset.rows;
    if (rows.events.size() < rows.size()) {
        throw Error(Text::tr("The test file has no column of events, so it cannot have a target."));
    }
    std::vector<bool> marks(cut.test.size());
    for (Index row = 0; row < rows.size(); ++row) {
        if (wanted[rows.events[row]] && (cut.judgedRows.empty() || cut.judgedRows[row])) {
            if (const std::optional<std::size_t> position =
                    cut.test.positionOf(rows.users[row], rows.items[row])) {
                marks[*position] = true;
            }
        }
    }
    return cut.test.select(marks);
}

void chooseTestPairs(Fold& fold, const Dataset& dataset, Cut cut, const Protocol& protocol) {
    fold.test = protocol.target.empty() ? std::move(cut.test) : pairsWithEvent(dataset, cut, protocol.target);
    if (protocol.relevant) {
        fold.test = fold.test.ratedAtLeast(*protocol.relevant);
    }
    const std::vector<bool> repeated = fold.test.mark([&](Index user, std::size_t position) {
        return fold.training->byUser[user].placeOf(fold.test.column(position)).has_value();
    });
    fold.repeatedPairs = static_cast<std::size_t>(std::count(repeated.begin(), repeated.end(), true));
    if (fold.repeatedPairs > 0 && !protocol.repeats) {
        fold.test = fold.test.select(repeated, false);
    }
    fold.laterRows = std::move(cut.laterRows);
}

} // namespace

Filters Protocol::filtersBeforeCut() const {
    Filters before = filters;
    if (split.method->filtersAfterCut) {
        before.core = 0;
        before.selection.maxUserRows = 0;
    }
    return before;
}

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
           test.bytes() + bytesOf(judged) + laterRows.size() / 8 + 5 * bytesOf(catalogue.tieRank) +
           answers.bytes() + seenButDropped.bytes();
}

Fold makeFold(const Dataset& dataset, const Prepared& prepared, const Protocol& protocol, std::size_t index,
              const Job& job) {
    job.begin(Text::tr("Splitting the rows"));
    checkProtocol(dataset, prepared, protocol);
    const Filters filters = protocol.filtersBeforeCut();
    Cut cut =
        protocol.split.method->cut({prepared.rowsOf(dataset), filters, prepared.pairs,
                                    protocol.split.settings, protocol.seed, index, job, protocol.repeats});
    if (cut.training.size() == 0 && !dataset.isItemsOnly()) {
        throw Error(
            Text::tr("This split leaves no rows to learn from. Choose another split, or hold out less."));
    }
    const Text emptied = filters == protocol.filters
                             ? Text()
                             : filterTrainingSet(cut, prepared.rowsOf(dataset).rows, protocol.filters, job);
    if (!emptied.empty() && index + 1 == foldCount(protocol.split)) {
        throw Error(emptied);
    }
    job.throwIfStopped();
    auto training = std::make_shared<Training>(Training{.users = dataset.users});
    training->items = withTrainingLabels(dataset, cut, protocol);
    Ragged<Index> seenButDropped = protocol.served && !protocol.repeats
                                       ? droppedSeenItems(dataset, cut, protocol, job)
                                       : Ragged<Index>();
    std::vector<Index> existing = existingItems(dataset, cut, protocol);
    training->byItem = cut.training.transposed();
    training->byUser = std::move(cut.training);
    setRatingScale(*training);
    training->knownItems = existing;
    if (newItemsRevealTooMuch(*training, cut.test, protocol)) {
        std::erase_if(training->knownItems, [&](Index item) { return training->popularity(item) == 0; });
    }

    Fold fold{.training = training, .catalogue = makeCatalogue(std::move(existing), *training, protocol)};
    fold.seenButDropped = std::move(seenButDropped);
    if (fold.catalogue.candidates.empty()) {
        throw Error(
            protocol.minSupport > 0
                ? Text::tr(
                      "No item that could be recommended has %1 training rows. Lower the minimum support.")
                      .with(protocol.minSupport)
                : Text::tr("This split leaves no item to recommend. Choose another split."));
    }
    chooseTestPairs(fold, prepared.rowsOf(dataset), std::move(cut), protocol);
    if (!emptied.empty()) {
        fold.filteredAway = true;
        fold.test = fold.test.select(std::vector<bool>(fold.test.size()));
    }
    for (Index user = 0; user < fold.test.rows(); ++user) {
        if (fold.test.length(user) > 0) {
            fold.judged.push_back(user);
        }
    }
    return fold;
}

Fold withStaleFit(const Fold& fold, const Fold& earlier, const Protocol& protocol) {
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
