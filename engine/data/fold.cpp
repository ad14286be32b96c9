#include "engine/data/fold.h"

#include "engine/compute/random.h"
#include "engine/data/summary.h"
#include "engine/text/error.h"

#include <algorithm>

namespace recscope {
namespace {

Catalogue makeCatalogue(const Training& training, const Interactions& test, const Protocol& protocol) {
    const Entities& items = *training.items;
    Catalogue catalogue{.isCandidate = std::vector<bool>(items.size()),
                        .tieRank = std::vector<Index>(items.size()),
                        .byTieRank = std::vector<Index>(items.size()),
                        .cold = protocol.split.method->cold == ColdSide::Items};
    std::iota(catalogue.byTieRank.begin(), catalogue.byTieRank.end(), 0);
    if (catalogue.cold) {
        // The order of ids would leak popularity: MovieLens's low ids are its best-known films.
        const std::uint64_t seed = mixed(protocol.seed, 1);
        std::ranges::sort(catalogue.byTieRank, {},
                          [&](Index item) { return mixed(seed, items.hashes[item]); });
    }
    const std::vector<std::size_t> testRows = test.columnLengths();
    for (Index rank = 0; rank < items.size(); ++rank) {
        const Index item = catalogue.byTieRank[rank];
        catalogue.tieRank[item] = rank;
        if (training.popularity(item) + testRows[item] > 0) {
            catalogue.items.push_back(item);
        }
    }
    std::ranges::stable_sort(catalogue.items, std::greater<>(),
                             [&](Index item) { return training.popularity(item); });
    for (const Index item : catalogue.items) {
        const std::size_t support = training.popularity(item);
        if (support >= protocol.minSupport && (!catalogue.cold || support == 0)) {
            catalogue.candidates.push_back(item);
            catalogue.isCandidate[item] = true;
        }
    }
    return catalogue;
}

void checkProtocol(const Dataset& dataset, const Prepared& prepared, const Protocol& protocol) {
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

} // namespace

std::size_t Fold::bytes() const {
    return training->byUser.bytes() + training->byItem.bytes() + test.bytes() + bytesOf(judged) +
           4 * bytesOf(catalogue.tieRank);
}

Fold makeFold(const Dataset& dataset, const Prepared& prepared, const Protocol& protocol, std::size_t index,
              const Job& job) {
    job.begin(Text::tr("Splitting the rows"));
    checkProtocol(dataset, prepared, protocol);
    Cut cut = protocol.split.method->cut(
        {dataset, protocol.filters, prepared.pairs, protocol.split.settings, protocol.seed, index, job});
    if (cut.training.size() == 0) {
        throw Error(
            Text::tr("This split leaves no rows to learn from. Choose another split, or hold out less."));
    }
    job.throwIfStopped();
    auto training = std::make_shared<Training>(Training{.users = dataset.users, .items = dataset.items});
    training->byItem = cut.training.transposed();
    training->byUser = std::move(cut.training);
    if (const std::optional<RatingSummary> ratings = summariseRatings(training->byUser.ratings())) {
        training->meanRating = static_cast<float>(ratings->mean);
        training->lowestRating = static_cast<float>(ratings->lowest);
        training->highestRating = static_cast<float>(ratings->highest);
    }

    Fold fold{.training = training, .catalogue = makeCatalogue(*training, cut.test, protocol)};
    if (fold.catalogue.candidates.empty()) {
        throw Error(
            protocol.minSupport > 0
                ? Text::tr(
                      "No item that could be recommended has %1 training rows. Lower the minimum support.")
                      .with(protocol.minSupport)
                : Text::tr("This split leaves no item to recommend. Choose another split."));
    }
    fold.test = protocol.relevant ? cut.test.ratedAtLeast(*protocol.relevant) : std::move(cut.test);
    for (Index user = 0; user < fold.test.rows(); ++user) {
        if (fold.test.length(user) > 0) {
            fold.judged.push_back(user);
        }
    }
    return fold;
}

} // namespace recscope
