#include "engine/models/neighbourhood/item_similarity.h"

#include "engine/compute/scan_kernels.h"
#include "engine/models/cooccurrence.h"

namespace recscope {

ItemSimilarity::ItemSimilarity(const FitInput& input, Terms terms)
    : training_(*input.training), terms_(std::move(terms)), pairs_(pairWeightsOf(input)) {
    const Job job = input.job.part(0, 10);
    if (terms_.agreement == Agreement::None) {
        rows_ = historyBits(training_, input.cache, input.key, job);
    } else {
        runs_ = input.cache.obtain<RatingRuns>(input.key.with("rating runs"), job,
                                               [&] { return byRating(training_.byUser, job); });
        rows_ = {runs_, &runs_->rows};
    }
    if (pairs_) {
        weighted_ = withPlaces(weightedRows(), rows_->places());
    }
    for (const Index item : rows_->columns()) {
        const double popularity = pairs_ ? sumOfPowers(pairs_->byItem[item], terms_.weightPower)
                                         : static_cast<double>(training_.popularity(item));
        asVoter_.push_back(std::pow(popularity, terms_.voterExponent));
        asCandidate_.push_back(std::pow(popularity, terms_.candidateExponent));
    }
}

ItemSimilarity::RatingRuns ItemSimilarity::byRating(const Interactions& byUser, const Job& job) {
    Ragged<Index> runs;
    Ragged<float> ratings;
    runs.reserve(byUser.size());
    // Ratings are grouped by their bits, so that the missing ones form a run too.
    std::vector<std::uint64_t> row;
    for (Index user = 0; user < byUser.rows(); ++user) {
        job.throwIfStopped();
        const SparseRow history = byUser[user];
        row.resize(history.size());
        std::ranges::transform(history.indices, history.ratings, row.begin(), [](Index item, float rating) {
            return std::uint64_t{std::bit_cast<std::uint32_t>(rating)} << 32U | item;
        });
        sortAscending(row);
        for (std::size_t place = 0; place < row.size(); ++place) {
            runs.append(static_cast<Index>(row[place]));
            const auto bits = static_cast<std::uint32_t>(row[place] >> 32U);
            if (place + 1 == row.size() || row[place + 1] >> 32U != bits) {
                ratings.append(std::bit_cast<float>(bits));
                runs.endRow();
            }
        }
        ratings.endRow();
    }
    return {BitRows(runs, byUser.columns(), job), std::move(ratings)};
}

Ragged<Scored> ItemSimilarity::weightedRows() const {
    if (!runs_) {
        return pairs_->byUser;
    }
    return groupedByRow<Scored>(runs_->ratings.values().size(), [&](const auto& put) {
        const auto bitsOf = [](float rating) { return std::bit_cast<std::uint32_t>(rating); };
        training_.byUser.forEach([&](Index user, std::size_t position) {
            const std::span<const float> own = runs_->ratings[user];
            const auto run =
                std::ranges::lower_bound(own, bitsOf(training_.byUser.ratings()[position]), {}, bitsOf);
            put(runs_->ratings.offset(user) + static_cast<std::size_t>(run - own.begin()),
                pairs_->byUser.values()[position]);
        });
    });
}

float ItemSimilarity::agreement(float first, float second) const {
    // An interaction without a rating shows no disagreement.
    const float difference = isRated(first) && isRated(second) ? std::abs(first - second) : 0;
    switch (terms_.agreement) {
    case Agreement::Inverse:
        return 1 / (1 + difference);
    case Agreement::Exponential:
        return std::exp(-difference);
    case Agreement::Logistic:
        return 2 / (1 + std::exp(difference));
    case Agreement::None:
        break;
    }
    return 1;
}

std::size_t ItemSimilarity::bytes() const {
    return bytesOf(terms_.userWeights) + bytesOf(asVoter_) + bytesOf(asCandidate_) + rows_->bytes() +
           weighted_.bytes();
}

ItemSimilarity::Row::Row(const ItemSimilarity& similarity)
    : similarity_(similarity),
      overlaps_(*similarity.rows_, similarity.pairs_ ? &similarity.weighted_ : nullptr) {}

void ItemSimilarity::Row::moveTo(Index item) {
    item_ = item;
    const SparseRow users = similarity_.training_.byItem[item];

    terms_.clear();
    for (std::size_t place = 0; place < users.size(); ++place) {
        const Index user = users.indices[place];
        const float weight = similarity_.terms_.userWeights[user] *
                             (similarity_.pairs_ ? similarity_.pairs_->byItem[item][place].score : 1);
        if (weight == 0) {
            continue;
        }
        if (!similarity_.runs_) {
            terms_.push_back({user, weight});
            continue;
        }
        const Ragged<float>& ratings = similarity_.runs_->ratings;
        auto row = static_cast<Index>(ratings.offset(user));
        for (const float rating : ratings[user]) {
            terms_.push_back({row++, weight * similarity_.agreement(rating, users.ratings[place])});
        }
    }
    overlaps_.sum(terms_);
}

std::span<const Scored> ItemSimilarity::Row::strongestFrom(TopK& best) {
    const double own = similarity_.asVoter_[similarity_.rows_->places()[item_]];
    return overlaps_.nearest({own, similarity_.asCandidate_, similarity_.terms_.shrink}, item_, best);
}

std::span<const Scored> ItemSimilarity::Row::strongestTo(TopK& best) {
    const double own = similarity_.asCandidate_[similarity_.rows_->places()[item_]];
    return overlaps_.nearest({own, similarity_.asVoter_, similarity_.terms_.shrink}, item_, best);
}

} // namespace recscope
