#include "engine/data/protocol.h"

#include "engine/compute/random.h"
#include "engine/data/fold.h"
#include "engine/text/error.h"

#include <numeric>

namespace recscope {
namespace {

/// The test pairs that have the event on their side of the split.
Interactions pairsWithEvent(const Dataset& dataset, const TrainTestSplit& split, const std::string& event) {
    const std::vector<bool> wanted = dataset.markEvents({&event, 1});
    const RawRows& rows = dataset.testRows.size() > 0 ? dataset.testRows : dataset.rows;
    if (rows.events.size() < rows.size()) {
        throw Error(Text::tr("The test file has no event column, so an event to predict cannot be chosen."));
    }
    std::vector<bool> marks(split.test.size());
    for (Index row = 0; row < rows.size(); ++row) {
        if (wanted[rows.events[row]] && (split.testRows.empty() || split.testRows[row])) {
            if (const std::optional<std::size_t> position =
                    split.test.positionOf(rows.users[row], rows.items[row])) {
                marks[*position] = true;
            }
        }
    }
    return split.test.select(marks);
}

} // namespace

const Fields<Protocol>& protocolFields() {
    static const Fields<Protocol> fields{
        field(&Protocol::seed,
              {.key = "seed",
               .label = Text::tr("Seed"),
               .help = Text::tr("The seed for all random sampling. Try another seed to see how much of a "
                                "difference is due to chance."),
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
               .help = Text::tr("Lists may contain items that the user has already seen, and a repeat "
                                "interaction in the test set counts as a hit."),
               .choices = {{"forbid"}, {"allow"}}},
              {.caption = Text::tr("repeats")}),
        field(&Protocol::relevant,
              {.key = "relevant",
               .label = Text::tr("Relevance threshold"),
               .help = Text::tr("Only test interactions with at least this rating count as relevant. "
                                "Training still uses all ratings."),
               .allowed = {-1e9, 1e9},
               .need = DataRequirement::Ratings},
              {.caption = Text::tr("relevant if rated %1+")}),
        field(&Protocol::minSupport,
              {.key = "min_support",
               .label = Text::tr("Minimum support"),
               .help = Text::tr("Only items with at least this many training interactions can be "
                                "recommended. A higher value keeps obscure items out."),
               .allowed = {0, 1e9}},
              {.caption = Text::tr("min. support %1")}),
        field(&Protocol::categories,
              {.key = "categories",
               .label = Text::tr("Category attribute"),
               .help = Text::tr(
                   "The item attribute that is used as the category for satisfaction and re-ranking."),
               .stage = Stage::Rerank},
              {.placeholder = "ATTRIBUTE"})};
    return fields;
}

Filters Protocol::filtersBeforeSplit() const {
    Filters before = filters;
    if (split.method->filtersAfterSplit) {
        before.core = 0;
        before.selection.maxUserRows = 0;
    }
    return before;
}

void checkProtocol(const Dataset& dataset, const PreparedData& prepared, const Protocol& protocol) {
    if (dataset.isItemsOnly()) {
        throw Error(
            Text::tr("This data has items but no interactions, so lists cannot be evaluated. You can still "
                     "find similar items and recommend from picked items on the Cold start page.")
                .hinting("Or use recscope similar."));
    }
    if (prepared.merged.rows == 0) {
        throw Error(Text::tr("The filters leave no interactions. Loosen them."));
    }
    if (prepared.pairs.size() == 0) {
        throw Error(prepared.afterMinRating.rows == 0
                        ? Text::tr("The minimum rating leaves no interactions. Lower it.")
                        : Text::tr("The %1-core of this data is empty. Lower the k-core filter.")
                              .with(protocol.filters.core));
    }
    const Description& split = protocol.split.method->about;
    if (split.need == DataRequirement::Times && !dataset.hasTimes) {
        throw Error(
            Text::tr("The split \"%1\" needs timestamps, and this data has none. Choose another split.")
                .with(split.name));
    }
    if (protocol.relevant && !dataset.hasRatings) {
        throw Error(Text::tr("A relevance threshold needs ratings, and this data has none."));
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
        const std::uint64_t seed = mixHash(protocol.seed, 1);
        std::ranges::sort(catalogue.byTieRank, {},
                          [&](Index item) { return mixHash(seed, items.hashes[item]); });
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

void chooseTestPairs(Fold& fold, const Dataset& dataset, TrainTestSplit split, const Protocol& protocol) {
    fold.test =
        protocol.target.empty() ? std::move(split.test) : pairsWithEvent(dataset, split, protocol.target);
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
    fold.laterRows = std::move(split.laterRows);
}

} // namespace recscope
