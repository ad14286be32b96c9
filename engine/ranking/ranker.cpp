#include "engine/ranking/ranker.h"

#include "engine/compute/parallel.h"
#include "engine/ranking/list_maker.h"

#include <algorithm>
#include <cstring>

namespace recscope {

Ranker::Ranker(const Catalogue& catalogue, std::size_t depth)
    : catalogue_(catalogue),
      depth_(depth),
      masks_(catalogue.isCandidate.size(), TopK::excluded),
      best_(depth) {
    for (Index item = 0; item < masks_.size(); ++item) {
        if (catalogue.isCandidate[item]) {
            masks_[item] = 0;
        } else {
            nonCandidates_.push_back(item);
        }
    }
}

void Ranker::setBlocked(Index item, bool blocked) {
    masks_[item] = blocked || !catalogue_.isCandidate[item] ? TopK::excluded : 0;
}

std::span<const Scored> Ranker::bestOf(std::span<const Scored> scores, std::span<const Index> seen) {
    std::ranges::for_each(seen, [&](Index item) { setBlocked(item, true); });
    const std::span<const Scored> best = best_.select(
        scores, [masks = masks_.data()](Scored entry) { return entry.score + masks[entry.index]; },
        [&](Scored entry) { return catalogue_.tieRank[entry.index]; });
    std::ranges::for_each(seen, [&](Index item) { setBlocked(item, false); });
    return best;
}

std::span<const Scored> Ranker::bestOf(const DenseScores& scores, std::span<const Index> seen) {
    // The spare place at the end takes the masks of the items that have none.
    const std::size_t spare = scores.values.size();
    masked_.resize(spare + 1);
    std::memcpy(masked_.data(), scores.values.data(), scores.values.size_bytes());
    for (const std::span<const Index> excluded : {seen, std::span<const Index>(nonCandidates_)}) {
        for (const Index item : excluded) {
            masked_[std::min<std::size_t>(scores.placeOf(item), spare)] = TopK::excluded;
        }
    }
    return best_.selectAbove(scores.above, std::span(masked_).first(spare),
                             [&](Index place) { return catalogue_.tieRank[scores.indexAt(place)]; });
}

std::span<const Scored> Ranker::bestOf(SortedScores scores, std::span<const Index> seen) {
    // Enough to fill the list if every seen item is among them, and all that tie with the last.
    const std::span<const Scored> all = scores.entries;
    std::size_t length = 0;
    for (std::size_t wanted = depth_ + seen.size(); wanted > 0 && length < all.size(); ++length) {
        wanted -= catalogue_.isCandidate[all[length].index] ? 1U : 0U;
    }
    while (length > 0 && length < all.size() && all[length].score == all[length - 1].score) {
        ++length;
    }
    return bestOf(all.first(length), seen);
}

void Ranker::fillUp(std::span<const Index> seen) {
    const auto blockTaken = [&](bool blocked) {
        std::ranges::for_each(seen, [&](Index item) { setBlocked(item, blocked); });
        std::ranges::for_each(list_, [&](const RankedItem& listed) { setBlocked(listed.item, blocked); });
    };
    blockTaken(true);
    for (auto next = catalogue_.candidates.begin();
         list_.size() < depth_ && next != catalogue_.candidates.end(); ++next) {
        if (masks_[*next] == 0) {
            list_.push_back({.item = *next, .fallback = true});
        }
    }
    blockTaken(false);
}

std::span<const RankedItem> Ranker::rankScored(const Scores& scores, std::span<const Index> seen) {
    list_.clear();
    for (const auto [tieRank, score] :
         std::visit([&](const auto& each) { return bestOf(each, seen); }, scores)) {
        list_.push_back({.item = catalogue_.byTieRank[tieRank], .score = score});
    }
    return list_;
}

std::span<const RankedItem> Ranker::rank(const Scores& scores, std::span<const Index> seen) {
    if (rankScored(scores, seen).size() < depth_) {
        fillUp(seen);
    }
    return list_;
}

std::span<const RankedItem> Ranker::rank(Scorer& scorer, const Query& query) {
    scorer.score({&query, 1}, [&](std::size_t, const Scores& scores) {
        rank(scores, catalogue_.excludedBy(query.history));
    });
    return list_;
}

Ragged<float> predictTestRatings(const Model& model, const Settings& settings, const Fold& fold,
                                 const Job& job) {
    std::vector<std::size_t> lengths(fold.testCases().size());
    std::ranges::transform(fold.testCases(), lengths.begin(),
                           [&](Index number) { return fold.targets().length(number); });
    Ragged<float> predictions(lengths);
    const Training& training = *fold.training;
    inParallel(lengths.size(), job, [&](WorkQueue& queue) {
        const std::unique_ptr<Scorer> scorer = model.scorer(settings, job.part(0, lengths.size()));
        queue.forEach([&](Index row) {
            const Index number = fold.testCases()[row];
            std::ranges::transform(
                scorer->as<RatingPredictor>()->predict(queryOf(fold, number), fold.targets()[number].indices),
                predictions[row].begin(), [&](float rating) {
                    return std::clamp(rating, training.lowestRating, training.highestRating);
                });
        });
    });
    return predictions;
}

} // namespace recscope
