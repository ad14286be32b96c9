#include "engine/data/protocol.h"

#include "engine/compute/random.h"
#include "engine/data/fold.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <numeric>

namespace recscope {
namespace {

/// The test pairs that have the event on their side of the split.
Interactions pairsWithEvent(const Dataset& dataset, const Interactions& heldOut, const RowSides& sides,
                            const std::string& event) {
    const std::vector<bool> wanted = dataset.markEvents({&event, 1});
    const RawRows& rows = dataset.testRows.size() > 0 ? dataset.testRows : dataset.rows;
    if (rows.events.size() < rows.size()) {
        throw Error(Text::tr("The test file has no event column, so an event to predict cannot be chosen."));
    }
    std::vector<bool> marks(heldOut.size());
    for (Index row = 0; row < rows.size(); ++row) {
        if (wanted[rows.events[row]] && (sides.tested.empty() || sides.tested[row])) {
            if (const std::optional<std::size_t> position =
                    heldOut.positionOf(rows.users[row], rows.items[row])) {
                marks[*position] = true;
            }
        }
    }
    return heldOut.select(marks);
}

std::pair<std::string, float> parseEventWeight(std::string_view text) {
    const std::size_t equals = text.rfind('=');
    const std::optional<double> weight =
        equals == std::string_view::npos ? std::nullopt : parseNumber(trimmed(text.substr(equals + 1)));
    if (!weight || *weight < 0 || *weight > 1e6) {
        throw UsageError(
            Text::tr("\"%1\" is not an event with a weight from 0 to 1,000,000, such as purchase=5.")
                .with(text));
    }
    return {std::string(trimmed(text.substr(0, equals))), static_cast<float>(*weight)};
}

Field<Protocol> eventWeightsField() {
    Field<Protocol> weights =
        field(&Protocol::eventWeights,
              {.key = "event_weights",
               .label = Text::tr("Event weights"),
               .help = Text::tr("How much each kind of event counts for the models that can weigh "
                                "interactions. An event that is not named counts 1."),
               .need = DataRequirement::Events},
              {.placeholder = "EVENT=W,...", .caption = Text::tr("weights %1"), .example = "cart=3,buy=5"});
    weights.write = [write = weights.write](Protocol& protocol, const FieldValue& value) {
        std::ranges::for_each(std::get<std::vector<std::string>>(value), parseEventWeight);
        write(protocol, value);
    };
    return weights;
}

bool isOrdered(const Dataset& dataset, const Protocol& protocol) {
    return dataset.hasTimes || dataset.hasPositions || protocol.ties == Ties::ByFile;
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
        field(&Protocol::predict,
              {.key = "predict",
               .label = Text::tr("Predict"),
               .help = Text::tr("“All” makes one list for each user, against their whole test set. “Next "
                                "step” makes a list for each test step, from all that came before it. “Auto” "
                                "chooses the next step for sessions and baskets that are split by time."),
               .choices = {{"auto", Text::tr("Auto")},
                           {"all", Text::tr("All")},
                           {"next", Text::tr("Next step")}}}),
        field(&Protocol::ties,
              {.key = "ties",
               .label = Text::tr("Ties in time"),
               .help =
                   Text::tr("How interactions with the same time and position are ordered: at random, by the "
                            "seed, or as in the file. Published next-item results keep the file's order."),
               .choices = {{"hash", Text::tr("Random")}, {"file", Text::tr("File order")}}},
              {.caption = Text::tr("ties in file order")}),
        eventWeightsField(),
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

bool Protocol::predictsNext(const Dataset& dataset) const {
    const bool testsNewUsers = split.method->about.need == DataRequirement::Times ||
                               (split.method->about.name == "file" && isOrdered(dataset, *this));
    return predict == Predict::Auto ? dataset.unit != UserUnit::Person && testsNewUsers
                                    : predict == Predict::Next;
}

std::vector<float> Protocol::weightsOfEvents(const Dataset& dataset) const {
    std::vector<float> weights(dataset.events.size(), 1);
    for (const std::string& text : eventWeights) {
        const auto [event, weight] = parseEventWeight(text);
        const std::vector<bool> named = dataset.markEvents({&event, 1});
        for (std::size_t kind = 0; kind < weights.size(); ++kind) {
            weights[kind] = named[kind] ? weight : weights[kind];
        }
    }
    return weights;
}

Text unmetRequirement(const Dataset& dataset, const Protocol& protocol, const Text& subject,
                      DataRequirement need) {
    if (need == DataRequirement::Baskets && !dataset.hasBaskets) {
        return Text::tr("%1 needs baskets, and this data has none. Give a column the Basket role in the "
                        "import settings.")
            .hinting("Use --columns basket=NAME.")
            .with(subject);
    }
    if ((need == DataRequirement::Order || need == DataRequirement::Baskets) &&
        !isOrdered(dataset, protocol)) {
        return Text::tr("%1 needs the order of the interactions, and this data has no timestamps, positions "
                        "or numbered baskets.")
            .hinting("If the file itself is in order, give --ties file.")
            .with(subject);
    }
    if (need == DataRequirement::Events && dataset.events.empty()) {
        return Text::tr("%1 needs events, and this data has no event column.").with(subject);
    }
    if (need == DataRequirement::Ratings && !dataset.hasRatings) {
        return Text::tr("%1 needs ratings, and this data has none.").with(subject);
    }
    if (need == DataRequirement::Times && !dataset.hasTimes) {
        return Text::tr("%1 needs timestamps, and this data has none.").with(subject);
    }
    if (need == DataRequirement::Repeats && !protocol.repeats) {
        return Text::tr("%1 needs repeats to be allowed. Turn on “Allow repeats” in the split settings.")
            .hinting("Give --repeats allow.")
            .with(subject);
    }
    if (need == DataRequirement::Categories && dataset.items->attributes.empty()) {
        return Text::tr("%1 needs item categories. Add an item file that has them, or choose their column in "
                        "the import settings.")
            .hinting("Use --items or --item-columns.")
            .with(subject);
    }
    if (need == DataRequirement::Words && !dataset.items->hasWords()) {
        return Text::tr("%1 needs item text. Add an item file with titles, descriptions or categories, or "
                        "tag the items.")
            .hinting("Give the item file with --items.")
            .with(subject);
    }
    if (need == DataRequirement::UserAttributes && dataset.users->attributes.empty()) {
        return Text::tr("%1 needs user attributes. Add a user file with columns such as age or country.")
            .hinting("Give it with --users.")
            .with(subject);
    }
    return {};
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
    if (const Text unmet =
            unmetRequirement(dataset, protocol, Text::tr("The split \"%1\"").with(split.name), split.need);
        !unmet.empty()) {
        throw Error(Text::tr("%1 Choose another split.").with(unmet));
    }
    // Within a basket, any order serves.
    if (const Text unmet =
            unmetRequirement(dataset, protocol, Text::tr("Predicting the next step"), DataRequirement::Order);
        !unmet.empty() && protocol.predict == Predict::Next && dataset.unit == UserUnit::Person) {
        throw Error(unmet);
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

void chooseTestPairs(Fold& fold, const Dataset& dataset, Interactions heldOut, const Protocol& protocol) {
    fold.test = protocol.target.empty() ? std::move(heldOut)
                                        : pairsWithEvent(dataset, heldOut, *fold.sides, protocol.target);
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
    fold.repeatedPairs = fold.steps ? fold.steps->repeats() : fold.repeatedPairs;
}

} // namespace recscope
