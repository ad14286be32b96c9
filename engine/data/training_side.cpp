#include "engine/data/training_side.h"

namespace recscope {
namespace {

/// Whether what a user did with an item at a time is neither on the test side nor after the last date.
bool isOnTrainingSide(const TrainTestSplit& split, const Protocol& protocol, Index user, Index item,
                      Time time) {
    if (time > protocol.filters.selection.until.value_or(time) ||
        (split.holdsOut && split.holdsOut(user, item, time))) {
        return false;
    }
    // A split that does not go by one moment holds out all that belongs to a test pair, such as its tags.
    return protocol.split.method->filtersAfterSplit || !split.test[user].placeOf(item) ||
           split.training[user].placeOf(item);
}

} // namespace

Text filterTrainingSet(TrainTestSplit& split, const RawRows& rows, const Filters& filters, const Job& job) {
    const std::size_t most = filters.selection.maxUserRows;
    std::vector<std::size_t> counts(split.training.rows());
    for (Index row = 0; most > 0 && row < rows.size(); ++row) {
        counts[rows.users[row]] += split.sides.isLater(row) ? 0U : 1U;
    }
    Interactions kept = split.training.select(
        split.training.mark([&](Index user, std::size_t) { return counts[user] <= most; }));
    if (kept.size() == 0) {
        return Text::tr("Every user has more than %1 interactions in the training set. Raise the maximum "
                        "number of interactions per user.")
            .with(most);
    }
    if (filters.core > 1) {
        kept = kCoreOf(kept, filters.core, job);
    }
    if (kept.size() == 0) {
        return Text::tr("The %1-core of the training set is empty. Lower the k-core filter.")
            .with(filters.core);
    }
    split.training = std::move(kept);
    return {};
}

std::shared_ptr<const Entities> withTrainingLabels(const Dataset& dataset, const TrainTestSplit& split,
                                                   const Protocol& protocol) {
    const bool holdsOutNothing = split.test.size() == 0;
    // A new item enters a shop with its category, and so do the ones that a cold split holds out.
    const bool knowsCatalogue = holdsOutNothing || protocol.split.method->cold == ColdSide::Items;
    std::vector<std::size_t> itemRows;
    return withKnownLabels(dataset.items, [&](const LabelOrigin& origin) {
        switch (origin.kind) {
        case LabelOrigin::Kind::Interaction:
            return isOnTrainingSide(split, protocol, origin.user, origin.item, origin.time);
        case LabelOrigin::Kind::Catalogue:
            if (itemRows.empty()) {
                itemRows = split.training.columnLengths();
            }
            return knowsCatalogue || itemRows[origin.item] > 0;
        case LabelOrigin::Kind::Outside:
            break;
        }
        return holdsOutNothing;
    });
}

Ragged<Index> droppedSeenItems(const Dataset& dataset, const TrainTestSplit& split, const Protocol& protocol,
                               const Job& job) {
    if (protocol.filters == Filters() && dataset.declinedRows.size() == 0 && dataset.rows.returns.empty()) {
        return {};
    }
    const std::vector<std::string>& events = protocol.filters.selection.events;
    const std::vector<bool> keptEvents = dataset.markEvents(events);
    const RawRows none;
    std::vector<std::pair<Index, Index>> pairs;
    // With no split, the rows of a test file are learnt from like any others.
    for (const RawRows* rows :
         {&dataset.rows, &dataset.declinedRows, split.test.size() == 0 ? &dataset.testRows : &none}) {
        job.throwIfStopped();
        for (Index row = 0; row < rows->size(); ++row) {
            const Index user = rows->users[row];
            const Index item = rows->items[row];
            if ((events.empty() || rows->events.empty() || keptEvents[rows->events[row]]) &&
                !split.training[user].placeOf(item) &&
                isOnTrainingSide(split, protocol, user, item, rows->times[row])) {
                pairs.emplace_back(user, item);
            }
        }
    }
    return groupedByRow<Index>(dataset.users->size(), [&](const auto& place) {
        for (const auto& [user, item] : pairs) {
            place(user, item);
        }
    });
}

} // namespace recscope
