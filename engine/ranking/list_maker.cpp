#include "engine/ranking/list_maker.h"

#include "engine/compute/distinct.h"
#include "engine/compute/parallel.h"

#include <unordered_set>

namespace recscope {

const FittedSpec& RunModels::of(ScoredBy role) const {
    if (role == ScoredBy::Model) {
        return main;
    }
    return (role == ScoredBy::ColdUsers ? coldUsers : coldItems).value();
}

ListMaker::ListMaker(const RunModels& models, const Fold& fold, const Job& job) : fold_(fold) {
    const auto scorerOf = [&](const std::optional<FittedSpec>& fitted) {
        return fitted ? fitted->model->scorer(fitted->spec.settings, job) : nullptr;
    };
    scorers_ = {scorerOf(models.main), scorerOf(models.coldUsers), scorerOf(models.coldItems)};
    if (models.coldItems) {
        newItems_ = fold.catalogue;
        for (const Index item : std::exchange(newItems_.candidates, {})) {
            newItems_.isCandidate[item] = fold.training->knows(item) &&
                                          (fold.fitted ? fold.fitted : fold.training)->popularity(item) == 0;
        }
    }
}

ScoredBy ListMaker::leaderFor(const Query& query) const {
    return query.history.empty() && scorers_[1] ? ScoredBy::ColdUsers : ScoredBy::Model;
}

void ListMaker::rank(std::span<const Query> queries, std::size_t depth, const Sink& sink) {
    if (std::exchange(depth_, depth) != depth || !ranker_) {
        ranker_.emplace(fold_.catalogue, depth);
        newItemRanker_.emplace(newItems_, depth);
    }
    for (const ScoredBy role : {ScoredBy::Model, ScoredBy::ColdUsers}) {
        std::vector<Query> own;
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < queries.size(); ++place) {
            if (leaderFor(queries[place]) == role) {
                own.push_back(queries[place]);
                places.push_back(place);
            }
        }
        if (!own.empty()) {
            rankBy(role, own,
                   [&](std::size_t query, std::span<const RankedItem> list) { sink(places[query], list); });
        }
    }
}

std::vector<RankedItem> ListMaker::rank(const Query& query, std::size_t depth) {
    std::vector<RankedItem> ranked;
    rank({&query, 1}, depth,
         [&](std::size_t, std::span<const RankedItem> list) { ranked.assign(list.begin(), list.end()); });
    return ranked;
}

void ListMaker::rankBy(ScoredBy role, std::span<const Query> queries, const Sink& sink) {
    scorer(role).score(queries, [&](std::size_t place, const Scores& scores) {
        const std::span<const Index> excluded = excludedFor(queries[place], fold_.catalogue, excluded_);
        const std::span<const RankedItem> ranked = ranker_->rank(scores, excluded);
        list_.assign(ranked.begin(), ranked.end());
        for (RankedItem& listed : list_) {
            listed.by = listed.fallback ? ScoredBy::Model : role;
        }
        if (scorers_[2] && !list_.empty() && list_.back().fallback) {
            addNewItems(queries[place], excluded);
        }
        sink(place, list_);
    });
}

void ListMaker::addNewItems(const Query& query, std::span<const Index> excluded) {
    const std::size_t length = list_.size();
    const std::vector<RankedItem> fallback(std::ranges::find(list_, true, &RankedItem::fallback),
                                           list_.end());
    list_.resize(length - fallback.size());
    std::unordered_set<Index> taken;
    std::ranges::for_each(list_, [&](const RankedItem& listed) { taken.insert(listed.item); });
    const auto add = [&](std::span<const RankedItem> more, ScoredBy role) {
        for (const RankedItem& listed : more) {
            if (list_.size() < length && taken.insert(listed.item).second) {
                list_.push_back({listed.item, listed.score, listed.fallback, role});
            }
        }
    };
    scorer(ScoredBy::ColdItems).score({&query, 1}, [&](std::size_t, const Scores& scores) {
        add(newItemRanker_->rank(scores, excluded), ScoredBy::ColdItems);
    });
    add(fallback, ScoredBy::Model);
}

Query queryOf(const Fold& fold, Index number) {
    const Index user = fold.userOf(number);
    Query query = Query::of(*fold.training, user);
    query.number = number;
    if (fold.isStep(number)) {
        CaseHistory history = fold.historyOf(number);
        query.history = history.row;
        query.storage = std::move(history.storage);
        query.events = fold.steps->eventsBefore(number);
    } else if (fold.answers.rows() > 0) {
        query.answers = fold.answers[user];
    }
    query.leftOut = fold.seenButDropped.rows() > 0 ? fold.seenButDropped[user] : query.leftOut;
    query.edited = (fold.fitted || fold.isStep(number)) &&
                   !(fold.fitted ? fold.fitted : fold.training)->byUser[user].sameAs(query.history);
    return query;
}

std::vector<Query> queriesOf(const Fold& fold, std::span<const Index> numbers) {
    std::vector<Query> queries(numbers.size());
    std::ranges::transform(numbers, queries.begin(), [&](Index number) { return queryOf(fold, number); });
    return queries;
}

std::span<const Index> excludedFor(const Query& query, const Catalogue& catalogue,
                                   std::vector<Index>& scratch) {
    const std::span<const Index> seen = catalogue.excludedBy(query.history);
    if (query.answers.empty() && query.leftOut.empty()) {
        return seen;
    }
    scratch.assign(seen.begin(), seen.end());
    scratch.insert(scratch.end(), query.leftOut.begin(), query.leftOut.end());
    std::ranges::transform(query.answers, std::back_inserter(scratch), &Answer::item);
    sortDistinct(scratch);
    return scratch;
}

Lists rankCases(const RunModels& models, const Fold& fold, std::span<const Index> numbers, std::size_t depth,
                const Job& job) {
    const Catalogue& catalogue = fold.catalogue;
    std::vector<std::size_t> lengths(numbers.size());
    std::vector<Index> scratch;
    std::ranges::transform(numbers, lengths.begin(), [&](Index number) {
        if (fold.isStep(number) &&
            depth + fold.steps->eventsBefore(number).size() <= catalogue.candidates.size()) {
            return depth;
        }
        const Query query = queryOf(fold, number);
        const std::span<const Index> excluded = excludedFor(query, catalogue, scratch);
        if (depth + excluded.size() <= catalogue.candidates.size()) {
            return depth;
        }
        const auto masked =
            std::ranges::count_if(excluded, [&](Index item) { return catalogue.isCandidate[item]; });
        return std::min(depth, catalogue.candidates.size() - static_cast<std::size_t>(masked));
    });
    Lists lists(lengths);
    const auto rankBlocks = [&](WorkQueue& queue) {
        ListMaker maker(models, fold, job.part(0, numbers.size()));
        while (const std::optional<Block> block = queue.next()) {
            maker.rank(queriesOf(fold, numbers.subspan(block->begin, block->end - block->begin)), depth,
                       [&, first = block->begin](std::size_t query, std::span<const RankedItem> list) {
                           std::ranges::copy(list, lists[first + query].begin());
                       });
        }
    };
    inParallel(numbers.size(), job, rankBlocks, models.main.model->blockSize());
    return lists;
}

} // namespace recscope
