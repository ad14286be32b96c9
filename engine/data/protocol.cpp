#include "engine/data/protocol.h"

#include "engine/compute/random.h"
#include "engine/data/fold.h"
#include "engine/text/error.h"

#include <numeric>

namespace recscope {
namespace {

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

} // namespace

const Fields<Protocol>& protocolFields() {
    static const Fields<Protocol> fields{
        field(&Protocol::seed,
              {.key = "seed",
               .label = Text::tr("Seed"),
               .help = Text::tr(
                   "Decides every random draw. Try another to see how much of a difference is chance."),
               .allowed = {0, 4'294'967'295}},
              {.alwaysWritten = true}),
        field(&Protocol::target,
              {.key = "target",
               .label = Text::tr("Event to predict"),
               .help = Text::tr("Only the test interactions with this event count as hits.")},
              {.placeholder = "EVENT", .caption = Text::tr("predicting %1")}),
        field(&Protocol::repeats,
              {.key = "repeats",
               .label = Text::tr("Allow repeats"),
               .help = Text::tr(
                   "Lists may hold what the user has seen, and a later row of a known pair counts as a hit."),
               .choices = {{"forbid"}, {"allow"}}},
              {.caption = Text::tr("repeats")}),
        field(&Protocol::relevant,
              {.key = "relevant",
               .label = Text::tr("Lowest rating of a hit"),
               .help = Text::tr(
                   "Only test rows rated this or more count; training keeps all. Higher is stricter."),
               .allowed = {-1e9, 1e9},
               .need = Need::Ratings},
              {.caption = Text::tr("hits rated %1+")}),
        field(&Protocol::minSupport,
              {.key = "min_support",
               .label = Text::tr("Minimum support"),
               .help = Text::tr("Only items with this many training rows can be recommended. Higher keeps "
                                "obscure items out."),
               .allowed = {0, 1e9}},
              {.caption = Text::tr("support %1")}),
        field(&Protocol::categories,
              {.key = "categories",
               .label = Text::tr("Taste is measured in"),
               .help = Text::tr("The item attribute that satisfaction and re-ranking take as categories."),
               .stage = Stage::Rerank},
              {.placeholder = "ATTRIBUTE"})};
    return fields;
}

Filters Protocol::filtersBeforeCut() const {
    Filters before = filters;
    if (split.method->filtersAfterCut) {
        before.core = 0;
        before.selection.maxUserRows = 0;
    }
    return before;
}

void checkProtocol(const Dataset& dataset, const Prepared& prepared, const Protocol& protocol) {
    if (dataset.isItemsOnly()) {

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

} // namespace recscope
