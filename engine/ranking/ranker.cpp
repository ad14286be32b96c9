#include "engine/ranking/ranker.h"

#include "engine/compute/parallel.h"

#include <algorithm>

namespace recscope {

Ranker::Ranker(const Catalogue& catalogue, std::size_t depth)
    : catalogue_(catalogue),
      depth_(depth),
      masks_(catalogue.isCandidate.size(), TopK::excluded),
      best_(depth) {
    for (const Index item : catalogue.candidates) {
        masks_[item] = 0;
    }
}

void Ranker::setBlocked(Index item, bool blocked) {
    masks_[item] = blocked || !catalogue_.isCandidate[item] ? TopK::excluded : 0;
}

std::span<const Listed> Ranker::rank(std::span<const Scored> scores, std::span<const Index> seen) {
    for (const Index item : seen) {
        setBlocked(item, true);
    }
    const std::span<const Scored> best = best_.select(
        scores, [masks = masks_.data()](Scored entry) { return entry.score + masks[entry.index]; },
        [&](Scored entry) { return catalogue_.tieRank[entry.index]; });
    list_.clear();
    for (const auto [tieRank, score] : best) {
        list_.push_back({.item = catalogue_.byTieRank[tieRank], .score = score});
        setBlocked(list_.back().item, true);
    }
    for (auto next = catalogue_.candidates.begin();
         list_.size() < depth_ && next != catalogue_.candidates.end(); ++next) {
        if (masks_[*next] == 0) {
            list_.push_back({.item = *next, .fallback = true});
        }
    }
    for (const Listed& listed : list_) {
        setBlocked(listed.item, false);
    }
    for (const Index item : seen) {
        setBlocked(item, false);
    }
    return list_;
}

std::span<const Listed> Ranker::rank(Scorer& scorer, const Query& query) {
    scorer.score({&query, 1}, [&](std::size_t, std::span<const Scored> scores) {
        rank(scores, catalogue_.barredBy(query.history));
    });
    return list_;
}

Lists rankUsers(const Model& model, const Settings& settings, const Fold& fold, std::span<const Index> users,
                std::size_t depth, const Job& job) {
    const Catalogue& catalogue = fold.catalogue;
    std::vector<std::size_t> lengths(users.size());
    std::ranges::transform(users, lengths.begin(), [&](Index user) {
        const std::span<const Index> seen = catalogue.barredBy(fold.training->byUser[user]);
        if (depth + seen.size() <= catalogue.candidates.size()) {
            return depth;
        }
        const auto masked =
            std::ranges::count_if(seen, [&](Index item) { return catalogue.isCandidate[item]; });
        return std::min(depth, catalogue.candidates.size() - static_cast<std::size_t>(masked));
    });
    Lists lists(lengths);
    inParallel(users.size(), job, [&](WorkQueue& queue) {
        const std::unique_ptr<Scorer> scorer = model.scorer(settings, job.part(0, users.size()));
        Ranker ranker(catalogue, depth);
        std::vector<Query> queries;
        while (const std::optional<Block> block = queue.next()) {
            queries.clear();
            for (Index place = block->begin; place < block->end; ++place) {
                queries.push_back(Query::of(*fold.training, users[place]));
            }
            scorer->score(
                queries, [&, first = block->begin](std::size_t query, std::span<const Scored> scores) {
                    std::ranges::copy(ranker.rank(scores, catalogue.barredBy(queries[query].history)),
                                      lists[first + query].begin());
                });
        }
    });
    return lists;
}

Ragged<float> predictTestRatings(const Model& model, const Settings& settings, const Fold& fold,
                                 const Job& job) {
    std::vector<std::size_t> lengths(fold.judged.size());
    std::ranges::transform(fold.judged, lengths.begin(), [&](Index user) { return fold.test.length(user); });
    Ragged<float> predictions(lengths);
    const Training& training = *fold.training;
    inParallel(lengths.size(), job, [&](WorkQueue& queue) {
        const std::unique_ptr<Scorer> scorer = model.scorer(settings, job.part(0, lengths.size()));
        queue.forEach([&](Index row) {
            const Index user = fold.judged[row];
            std::ranges::transform(scorer->predict(Query::of(training, user), fold.test[user].indices),
                                   predictions[row].begin(), [&](float rating) {
                                       return std::clamp(rating, training.lowestRating,
                                                         training.highestRating);
                                   });
        });
    });
    return predictions;
}

} // namespace recscope
