#include "engine/models/observed.h"

#include "engine/text/error.h"

namespace recscope {
namespace {

Known knownAmong(const Interactions& rows) {
    Known known{.places = std::vector<Index>(rows.rows(), Known::absent)};
    for (Index index = 0; index < rows.rows(); ++index) {
        if (rows.length(index) > 0) {
            known.places[index] = known.size();
            known.indices.push_back(index);
        }
    }
    return known;
}

} // namespace

std::vector<Scored> Known::byIndex(std::span<const Scored> byPlace) const {
    std::vector<Scored> scores(byPlace.size());
    std::ranges::transform(byPlace, scores.begin(), [&](Scored entry) {
        return Scored{indices[entry.index], entry.score};
    });
    return scores;
}

KnownHistory Observed::historyOf(const RatedRow& history) const {
    KnownHistory known;
    known.places.reserve(history.size());
    known.ratings.reserve(history.size());
    for (std::size_t at = 0; at < history.size(); ++at) {
        const Index place = items.places[history.indices[at]];
        if (place != Known::absent && (kept == Rows::All || isRated(history.ratings[at]))) {
            known.places.push_back(place);
            known.ratings.push_back(history.ratings[at]);
            if (!history.counts.empty()) {
                known.counts.push_back(history.counts[at]);
            }
        }
    }
    return known;
}

std::shared_ptr<const Observed> observe(const FitInput& input, Rows kept) {
    return input.cache.obtain<Observed>(input.key.with("observed").with(kept == Rows::Rated), input.job, [&] {
        const Training& training = *input.training;
        Observed observed{.training = input.training,
                          .kept = kept,
                          .users = knownAmong(training.byUser),
                          .items = knownAmong(training.byItem)};
        observed.byUser = Interactions(observed.items.size());
        observed.byUser.reserve(training.byUser.size());
        for (const Index user : observed.users.indices) {
            const KnownHistory history = observed.historyOf(training.byUser[user]);
            for (std::size_t at = 0; at < history.places.size(); ++at) {
                observed.byUser.append(history.places[at], history.ratings[at], noTime,
                                       history.row().count(at));
            }
            observed.byUser.endRow();
        }
        if (observed.byUser.size() == 0) {
            throw Error(
                Text::tr("This model needs ratings, and no training row has one. Choose another split."));
        }
        observed.byItem = observed.byUser.transposed();
        return observed;
    });
}

} // namespace recscope
