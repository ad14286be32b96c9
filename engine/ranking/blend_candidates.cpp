#include "engine/ranking/blend_candidates.h"

#include "engine/compute/parallel.h"

#include <cmath>

namespace recscope {
namespace {

constexpr Index noPlace = std::numeric_limits<Index>::max();

} // namespace

RankFeatures::RankFeatures(std::size_t pool) : features_(std::max<std::size_t>(100, pool) + 1) {
    for (std::size_t rank = 0; rank < depth(); ++rank) {
        features_[rank] = static_cast<float>(
            std::log(static_cast<double>(1 + 2 * depth()) / static_cast<double>(1 + rank)));
    }
}

CandidateFinder::CandidateFinder(std::span<const FittedSpec> members, const Catalogue& catalogue,
                                 std::size_t pool, const Job& job)
    : catalogue_(catalogue),
      pool_(pool),
      ranker_(catalogue, RankFeatures(pool).depth()),
      places_(catalogue.isCandidate.size(), noPlace) {
    for (const FittedSpec& member : members) {
        scorers_.push_back(member.model->scorer(member.spec.settings, job));
    }
}

void CandidateFinder::find(std::span<const Query> queries, const Sink& sink) {
    const std::size_t members = scorers_.size();
    lists_.resize(queries.size() * members);
    for (std::size_t member = 0; member < members; ++member) {
        scorers_[member]->score(queries, [&](std::size_t query, const Scores& scores) {
            const std::span<const RankedItem> ranked =
                ranker_.rankScored(scores, excludedFor(queries[query], catalogue_, excluded_));
            std::vector<Index>& list = lists_[query * members + member];
            list.resize(ranked.size());
            std::ranges::transform(ranked, list.begin(), &RankedItem::item);
        });
    }
    for (std::size_t query = 0; query < queries.size(); ++query) {
        const std::span<const std::vector<Index>> lists = std::span(lists_).subspan(query * members, members);
        items_.clear();
        for (const std::vector<Index>& list : lists) {
            for (const Index item : std::span(list).first(std::min(list.size(), pool_))) {
                if (places_[item] == noPlace) {
                    places_[item] = static_cast<Index>(items_.size());
                    items_.push_back(item);
                }
            }
        }
        ranks_.assign(items_.size() * members, Candidates::unranked);
        for (std::size_t member = 0; member < members; ++member) {
            for (std::size_t rank = 0; rank < lists[member].size(); ++rank) {
                if (const Index place = places_[lists[member][rank]]; place != noPlace) {
                    ranks_[place * members + member] = static_cast<std::uint16_t>(rank);
                }
            }
        }
        std::ranges::for_each(items_, [&](Index item) { places_[item] = noPlace; });
        sink(query, {items_, ranks_});
    }
}

CandidateTable::CandidateTable(std::span<const FittedSpec> members, const Fold& fold,
                               std::span<const Index> numbers, std::size_t pool, const Job& job)
    : numbers_(numbers.begin(), numbers.end()) {
    std::vector<std::vector<Index>> items(numbers.size());
    std::vector<std::vector<std::uint16_t>> ranks(numbers.size());
    inParallel(
        numbers.size(), job,
        [&](WorkQueue& queue) {
            CandidateFinder finder(members, fold.catalogue, pool, job.part(0, numbers.size()));
            while (const std::optional<Block> block = queue.next()) {
                finder.find(queriesOf(fold, numbers.subspan(block->begin, block->end - block->begin)),
                            [&](std::size_t query, const Candidates& found) {
                                items[block->begin + query].assign(found.items.begin(), found.items.end());
                                ranks[block->begin + query].assign(found.ranks.begin(), found.ranks.end());
                            });
            }
        },
        128);
    items_ = joinedRows(std::move(items));
    ranks_ = joinedRows(std::move(ranks));
}

std::optional<Candidates> CandidateTable::find(const Query& query) const {
    const auto found = std::ranges::lower_bound(numbers_, query.number.value_or(0));
    return found != numbers_.end() && *found == query.number
               ? std::optional((*this)[static_cast<std::size_t>(found - numbers_.begin())])
               : std::nullopt;
}

} // namespace recscope
