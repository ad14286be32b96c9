#include "engine/models/compact_matrix.h"

#include "engine/text/error.h"

namespace recscope {
namespace {

IndexMap indexMapOf(const Interactions& rows) {
    IndexMap known{.places = std::vector<Index>(rows.rows(), IndexMap::absent)};
    for (Index index = 0; index < rows.rows(); ++index) {
        if (rows.length(index) > 0) {
            known.places[index] = known.size();
            known.indices.push_back(index);
        }
    }
    return known;
}

} // namespace

std::vector<Scored> IndexMap::byIndex(std::span<const Scored> byPlace) const {
    std::vector<Scored> scores(byPlace.size());
    std::ranges::transform(byPlace, scores.begin(), [&](Scored entry) {
        return Scored{indices[entry.index], entry.score};
    });
    return scores;
}

CompactHistory CompactMatrix::historyOf(const SparseRow& history) const {
    CompactHistory known;
    known.places.reserve(history.size());
    known.ratings.reserve(history.size());
    for (std::size_t at = 0; at < history.size(); ++at) {
        const Index place = items.places[history.indices[at]];
        if (place != IndexMap::absent && (kept == Rows::All || isRated(history.ratings[at]))) {
            known.places.push_back(place);
            known.ratings.push_back(history.ratings[at]);
            if (!history.counts.empty()) {
                known.counts.push_back(history.counts[at]);
            }
        }
    }
    return known;
}

std::shared_ptr<const CompactMatrix> compactMatrixOf(const FitInput& input, Rows kept) {
    return input.cache.obtain<CompactMatrix>(
        input.key.with("observed").with(kept == Rows::Rated), input.job, [&] {
            const Training& training = *input.training;
            CompactMatrix observed{.training = input.training,
                                   .kept = kept,
                                   .users = indexMapOf(training.byUser),
                                   .items = indexMapOf(training.byItem)};
            observed.byUser = Interactions(observed.items.size());
            observed.byUser.reserve(training.byUser.size());
            for (const Index user : observed.users.indices) {
                const CompactHistory history = observed.historyOf(training.byUser[user]);
                for (std::size_t at = 0; at < history.places.size(); ++at) {
                    observed.byUser.append(history.places[at], history.ratings[at], noTime,
                                           history.row().count(at));
                }
                observed.byUser.endRow();
            }
            if (observed.byUser.size() == 0) {
                throw Error(Text::tr(
                    "This model needs ratings, and the training set has none. Choose another split."));
            }
            observed.byItem = observed.byUser.transposed();
            return observed;
        });
}

} // namespace recscope
