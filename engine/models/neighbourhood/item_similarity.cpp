#include "engine/models/neighbourhood/item_similarity.h"

#include "engine/compute/scan_kernels.h"

namespace recscope {

ItemSimilarity::ItemSimilarity(const FitInput& input, Terms terms)
    : training_(*input.training), terms_(std::move(terms)) {
    const bool rated = terms_.agreement != Agreement::None;
    const Job job = input.job.part(0, 10);
    histories_ = input.cache.obtain<Histories>(input.key.with("histories").with(rated), job, [&] {
        const Interactions& byUser = training_.byUser;
        return rated ? byRating(byUser, job) : Histories{BitRows(byUser.indices(), byUser.columns(), job)};
    });
    for (const Index item : histories_->rows.columns()) {
        const auto popularity = static_cast<double>(training_.popularity(item));
        asVoter_.push_back(std::pow(popularity, terms_.voterExponent));
        asCandidate_.push_back(std::pow(popularity, terms_.candidateExponent));
    }
}

ItemSimilarity::Histories ItemSimilarity::byRating(const Interactions& byUser, const Job& job) {
    Ragged<Index> runs;
    Ragged<float> ratings;
    runs.reserve(byUser.size());
    // Ratings are grouped by their bits, so that the missing ones form a run too.
    std::vector<std::uint64_t> row;
    for (Index user = 0; user < byUser.rows(); ++user) {
        job.throwIfStopped();
        const RatedRow history = byUser[user];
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

float ItemSimilarity::agreement(float first, float second) const {
    // A row without a rating shows no disagreement.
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
    return bytesOf(terms_.userWeights) + bytesOf(asVoter_) + bytesOf(asCandidate_) + histories_->bytes();
}

ItemSimilarity::Row::Row(const ItemSimilarity& similarity)
    : similarity_(similarity), overlaps_(similarity.histories_->rows) {}

void ItemSimilarity::Row::moveTo(Index item) {
    item_ = item;
    const RatedRow users = similarity_.training_.byItem[item];
    const Ragged<float>& ratings = similarity_.histories_->ratings;
    terms_.clear();
    for (std::size_t place = 0; place < users.size(); ++place) {
        const Index user = users.indices[place];
        const float weight = similarity_.terms_.userWeights[user];
        if (weight == 0) {
            continue;
        }
        if (ratings.rows() == 0) {
            terms_.push_back({user, weight});
            continue;
        }
        auto row = static_cast<Index>(ratings.offset(user));
        for (const float rating : ratings[user]) {
            terms_.push_back({row++, weight * similarity_.agreement(rating, users.ratings[place])});
        }
    }
    overlaps_.sum(terms_);
}

std::span<const Scored> ItemSimilarity::Row::strongestFrom(TopK& best) {
    const double own = similarity_.asVoter_[similarity_.histories_->rows.places()[item_]];
    return overlaps_.nearest({own, similarity_.asCandidate_, similarity_.terms_.shrink}, item_, best);
}

std::span<const Scored> ItemSimilarity::Row::strongestTo(TopK& best) {
    const double own = similarity_.asCandidate_[similarity_.histories_->rows.places()[item_]];
    return overlaps_.nearest({own, similarity_.asVoter_, similarity_.terms_.shrink}, item_, best);
}

} // namespace recscope
