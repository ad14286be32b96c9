#include "engine/models/neighbourhood/item_similarity.h"

#include <algorithm>

namespace recscope {

ItemSimilarity::ItemSimilarity(const Training& training, Terms terms)
    : training_(training),
      agreement_(terms.agreement),
      shrink_(terms.shrink),
      userWeights_(std::move(terms.userWeights)) {
    for (const std::size_t popularity : training.byItem.rowLengths()) {
        asVoter_.push_back(std::pow(static_cast<double>(popularity), terms.voterExponent));
        asCandidate_.push_back(std::pow(static_cast<double>(popularity), terms.candidateExponent));
    }
    if (agreement_ != Agreement::None) {
        groupByRating();
    }
}

void ItemSimilarity::groupByRating() {
    // Ratings are grouped by their bits, so that the missing ones form a run too.
    std::vector<std::uint64_t> row;
    itemsByRating_.reserve(training_.byUser.size());
    for (Index user = 0; user < training_.byUser.rows(); ++user) {
        const RatedRow history = training_.byUser[user];
        row.resize(history.size());
        std::ranges::transform(history.indices, history.ratings, row.begin(), [](Index item, float rating) {
            return std::uint64_t{std::bit_cast<std::uint32_t>(rating)} << 32U | item;
        });
        std::ranges::sort(row);
        Index length = 0;
        for (std::size_t place = 0; place < row.size(); ++place) {
            itemsByRating_.append(static_cast<Index>(row[place]));
            ++length;
            const auto bits = static_cast<std::uint32_t>(row[place] >> 32U);
            if (place + 1 == row.size() || row[place + 1] >> 32U != bits) {
                runs_.append({std::bit_cast<float>(bits), std::exchange(length, 0)});
            }
        }
        itemsByRating_.endRow();
        runs_.endRow();
    }
}

float ItemSimilarity::agreement(float first, float second) const {
    // A row without a rating shows no disagreement.
    const float difference = isRated(first) && isRated(second) ? std::abs(first - second) : 0;
    switch (agreement_) {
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

std::span<const Scored> ItemSimilarity::overlaps(Index item, Accumulator& sums) const {
    const RatedRow users = training_.byItem[item];
    for (std::size_t place = 0; place < users.size(); ++place) {
        const Index user = users.indices[place];
        const float weight = userWeights_[user];
        if (weight == 0) {
            continue;
        }
        if (agreement_ == Agreement::None) {
            sums.add(training_.byUser[user].indices, weight);
            continue;
        }
        std::span<const Index> rest = itemsByRating_[user];
        for (const RatingRun& run : runs_[user]) {
            sums.add(rest.first(run.length), weight * agreement(run.rating, users.ratings[place]));
            rest = rest.subspan(run.length);
        }
    }
    return sums.takePositive();
}

std::size_t ItemSimilarity::bytes() const {
    return bytesOf(userWeights_) + bytesOf(asVoter_) + bytesOf(asCandidate_) + itemsByRating_.bytes() +
           runs_.bytes();
}

} // namespace recscope
