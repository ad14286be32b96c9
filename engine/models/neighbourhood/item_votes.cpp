#include "engine/models/neighbourhood/item_votes.h"

#include <algorithm>
#include <unordered_map>

namespace recscope {

ItemVotes ItemVotes::byHistory(NeighbourLists nearestOfVoter) {
    ItemVotes result;
    result.votes_ = std::move(nearestOfVoter);
    return result;
}

ItemVotes ItemVotes::byCandidate(const NeighbourLists& nearestOfCandidate) {
    struct Vote {
        Index place = 0;
        Scored candidate;
    };
    const Index items = nearestOfCandidate.rows();
    Ragged<Vote> byVoter = groupedByRow<Vote>(items, [&](const auto& add) {
        for (Index candidate = 0; candidate < items; ++candidate) {
            Index place = 0;
            for (const auto [voter, weight] : nearestOfCandidate[candidate]) {
                add(voter, Vote{place++, {candidate, weight}});
            }
        }
    });
    ItemVotes result;
    for (Index voter = 0; voter < items; ++voter) {
        std::ranges::stable_sort(byVoter[voter], {}, &Vote::place);
        for (const Vote& vote : byVoter[voter]) {
            result.votes_.append(vote.candidate);
            result.places_.append(vote.place);
        }
        result.votes_.endRow();
        result.places_.endRow();
    }
    return result;
}

std::span<const Scored> ItemVotes::of(Index voter, std::size_t k) const {
    if (places_.rows() == 0) {
        return nearest(votes_[voter], k);
    }
    const std::span<const Index> places = places_[voter];
    return votes_[voter].first(
        static_cast<std::size_t>(std::ranges::lower_bound(places, k) - places.begin()));
}

ItemVotes ItemVotes::dividedBy(std::span<const float> divisors) const {
    ItemVotes result = *this;
    for (Index voter = 0; voter < votes_.rows(); ++voter) {
        for (Scored& vote : result.votes_[voter]) {
            vote.score /= divisors[voter];
        }
    }
    return result;
}

template <typename Visit>
void ItemVoteScorer::forEachVoter(const Query& query, Visit visit) {
    const std::span<const float> weights = weigher_.of(query);
    for (std::size_t place = 0; place < query.history.size(); ++place) {
        const Index voter = query.history.indices[place];
        const float rating = options_.weighted ? voteWeight(query.history, place, training_) : 1;
        if (weights[place] > 0) {
            visit(voter, votes_.of(voter, options_.k), rating * weights[place]);
        }
    }
}

void ItemVoteScorer::score(std::span<const Query> queries, const ScoreSink& sink) {
    for (std::size_t place = 0; place < queries.size(); ++place) {
        sums_.clear();
        forEachVoter(queries[place],
                     [&](Index, std::span<const Scored> votes, float factor) { sums_.add(votes, factor); });
        sink(place, sums_.scores());
    }
}

std::vector<std::vector<Contribution>> ItemVoteScorer::explain(const Query& query,
                                                               std::span<const Index> items) {
    std::unordered_map<Index, std::size_t> places;
    for (std::size_t place = 0; place < items.size(); ++place) {
        places[items[place]] = place;
    }
    std::vector<std::vector<Contribution>> parts(items.size());
    forEachVoter(query, [&](Index voter, std::span<const Scored> votes, float factor) {
        for (const auto [item, weight] : votes) {
            if (const auto asked = places.find(item); asked != places.end()) {
                parts[asked->second].push_back({ContributionKind::Item, static_cast<double>(weight * factor),
                                                voter, shared(voter, item), weigher_.timing()});
            }
        }
    });
    return parts;
}

} // namespace recscope
