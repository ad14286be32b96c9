#include "engine/analysis/explain/explainer.h"

#include "engine/models/registry.h"
#include "engine/ranking/ranker.h"
#include "engine/text/error.h"

#include <fmt/format.h>

#include <algorithm>

namespace recscope {
namespace {

void dropEntry(OwnedRow& row, Index item) {
    if (const auto found = std::ranges::find(row.items, item); found != row.items.end()) {
        row.ratings.erase(row.ratings.begin() + (found - row.items.begin()));
        row.counts.erase(row.counts.begin() + (found - row.items.begin()));
        row.items.erase(found);
    }
}

} // namespace

void requireSimilar(const ModelMethod& model) {
    if (model.has<SimilarItems>()) {
        return;
    }
    std::vector<std::string> able;
    for (const ModelMethod& method : modelMethods()) {
        if (method.has<SimilarItems>()) {
            able.push_back(method.about.name);
        }
    }
    throw UsageError(Text::tr("%1 does not compute item similarities. Models that do: %2.")
                         .with(model.about.label, commaSeparated(able)));
}

float ratingOfPick(const ModelMethod& model, const Training& training) {
    return model.has<RatingPredictor>() ? training.highestRating : noRating;
}

EditedHistory::EditedHistory(const SparseRow& row)
    : entries_{{row.indices.begin(), row.indices.end()},
               {row.ratings.begin(), row.ratings.end()},
               {row.counts.begin(), row.counts.end()}} {
    entries_.counts.resize(entries_.items.size(), 1);
}

void EditedHistory::add(Index item, float rating, float count) {
    dropEntry(entries_, item);
    added_.push_back(item);
    const auto place = std::ranges::lower_bound(entries_.items, item) - entries_.items.begin();
    entries_.items.insert(entries_.items.begin() + place, item);
    entries_.ratings.insert(entries_.ratings.begin() + place, rating);
    entries_.counts.insert(entries_.counts.begin() + place, count);
}

void EditedHistory::remove(Index item) {
    std::erase(added_, item);
    dropEntry(entries_, item);
}

Explainer::Explainer(const Pipeline& pipeline, const FoldRun& foldRun, const Job& job)
    : Explainer(pipeline, foldRun.run, pipeline.testFold(foldRun, job),
                std::make_shared<const RunModels>(pipeline.models(foldRun, job)), job) {}

Explainer::Explainer(Pipeline pipeline, Run run, std::shared_ptr<const Fold> fold,
                     std::shared_ptr<const RunModels> models, Job job)
    : pipeline_(std::move(pipeline)),
      run_(std::move(run)),
      fold_(std::move(fold)),
      models_(std::move(models)),
      job_(std::move(job)),
      maker_(std::make_unique<ListMaker>(*models_, *fold_, job_)) {
    if (run_.rerank) {
        reranker_ = run_.rerank->method->make(run_.rerank->settings, *pipeline_.categoriesIn(*fold_));
    }
}

std::vector<RankedItem> Explainer::Picks::picked() const {
    std::vector<RankedItem> list(picks.size());
    std::ranges::transform(picks, list.begin(), [&](std::size_t pick) { return ranked[pick]; });
    return list;
}

Explainer::Picks Explainer::select(const Query& query, std::size_t depth) {
    Picks selection{.ranked = maker_->rank(query, depth)};
    const std::span<const RankedItem> pool = firstOf(selection.ranked, poolSize(run_.rerank, run_.top));
    if (reranker_) {
        CategoryCounter counter(*pipeline_.categoriesIn(*fold_));
        const std::span<const std::size_t> picks =
            reranker_->pick({pool, counter.of(query.history.indices), run_.top}, &selection.notes);
        selection.picks.assign(picks.begin(), picks.end());
    } else {
        selection.picks.resize(pool.size());
        std::iota(selection.picks.begin(), selection.picks.end(), 0);
    }
    return selection;
}

Query Explainer::completed(const Query& query) const {
    return query.user && !query.edited && !query.number ? queryOf(*fold_, *query.user) : query;
}

std::vector<std::vector<Contribution>> Explainer::contributionsOf(const Query& query,
                                                                  std::span<const RankedItem> list) {
    std::map<ScoredBy, std::vector<Index>> items;
    for (const RankedItem& listed : list) {
        if (!listed.fallback) {
            items[listed.by].push_back(listed.item);
        }
    }
    std::vector<std::vector<Contribution>> parts(list.size());
    for (const auto& [role, own] : items) {
        std::vector<std::vector<Contribution>> explained = maker_->scorer(role).explain(query, own);
        for (std::size_t place = 0, next = 0; place < list.size(); ++place) {
            if (!list[place].fallback && list[place].by == role) {
                parts[place] = std::move(explained[next++]);
            }
        }
    }
    return parts;
}

Text Explainer::lackFor(const Query& query) {
    const Text lack = maker_->scorer(maker_->leaderFor(query)).lack(query);
    return lack.empty() && query.history.empty() && !fold_->catalogue.cold
               ? Text::tr("this user has no interactions")
               : lack;
}

std::vector<RankedItem> Explainer::bareList(const Query& query) {
    return select(completed(query), poolSize(run_.rerank, run_.top)).picked();
}

std::vector<ExplainedItem> Explainer::list(const Query& given, std::size_t reasons) {
    const Query query = completed(given);
    const Training& training = *fold_->training;
    const Picks selection = select(query, poolSize(run_.rerank, run_.top));
    const std::vector<RankedItem> picked = selection.picked();
    const std::vector<std::vector<Contribution>> parts = contributionsOf(query, picked);

    std::vector<ExplainedItem> list(picked.size());
    for (std::size_t place = 0; place < list.size(); ++place) {
        const std::size_t pick = selection.picks[place];
        ExplainedItem& entry = list[place];
        entry.listed = picked[place];
        entry.modelRank = pick + 1;
        if (entry.listed.fallback) {
            entry.reasons = {fallbackReason(entry.listed.item, training, fold_->catalogue, lackFor(query))};
            entry.headline = entry.reasons.front().text;
        } else {
            entry.reasons = reasonsOf(parts[place], reasons, entry.listed.item, query, training);
            entry.headline = headlineOf(parts[place], entry.listed.item, query, training);
        }
        if (query.user && !query.answers.empty()) {
            entry.headline =
                Text::tr("%1 (answers simulated from the user's test interactions)").with(entry.headline);
        }
        if (const ScoredBy role = entry.listed.by; role != ScoredBy::Model) {
            entry.reasons.push_back(coldStartReason(role, models_->of(role).spec.method->about.label));
            entry.headline = Text::tr("%1: %2").with(entry.reasons.back().text, entry.headline);
        }
        if (pick != place) {
            entry.reasons.push_back(moveReason(pick + 1, place + 1, selection.notes[pick]));
        }
    }
    return list;
}

Text Explainer::whyNoCandidate(Index item) const {
    if (std::ranges::count(fold_->catalogue.items, item) == 0) {
        return Text::tr("It has no interactions after filtering, so it is not in the catalogue.");
    }
    if (fold_->catalogue.cold) {
        return Text::tr("This split recommends only held-out items, and this item is not one of them.");
    }
    return Text::tr("The minimum support is %1 training interactions, and it has only %2.")
        .with(pipeline_.protocol().minSupport, fold_->training->popularity(item));
}

Text Explainer::whyLeftOut(const Picks& selection, std::size_t place, ScoredBy leader) const {
    if (const auto picked = std::ranges::find(selection.picks, place); picked != selection.picks.end()) {
        return Text::tr("It is on the list, at rank %1.").with(picked - selection.picks.begin() + 1);
    }
    if (place < selection.notes.size()) {
        return selection.notes[place].empty()
                   ? Text::tr("The list was full before the re-ranker reached it.")
                   : Text::tr("The re-ranker left it out: %1.").with(selection.notes[place]);
    }
    const RankedItem& listed = selection.ranked[place];
    if (listed.fallback) {
        const ModelMethod& method = *models_->of(leader).spec.method;
        return method.about.need == DataRequirement::Words && !fold_->training->knows(listed.item)
                   ? Text::tr("It occurs only in the test set, so the model is not allowed to use its text.")
                   : method.unscored;
    }
    const std::size_t depth = poolSize(run_.rerank, run_.top);
    if (listed.by != selection.ranked[depth - 1].by) {
        return Text::tr(
            "It has no interactions, and such items only fill the slots that the model leaves empty.");
    }
    const float needed = selection.ranked[depth - 1].score;
    const Text target =
        run_.rerank ? Text::tr("the re-ranker's pool of %1").with(depth) : Text::tr("the top %1").with(depth);
    if (listed.score == needed) {
        return Text::tr("It has the same score as the last item in %1, and lost the tie.").with(target);
    }
    return Text::tr("Its score is %1 too low to reach %2.")
        .with(fmt::format("{:.3g}", needed - listed.score), target);
}

WhyNotExplanation Explainer::whyNot(const Query& given, Index item, std::size_t reasons) {
    const Query query = completed(given);
    if (std::ranges::count(query.answers, item, &Answer::item) > 0) {
        return {.cause = Text::tr("The interview asked about it, so it is left out of the list.")};
    }
    if ((query.history.find(item) && !fold_->catalogue.allowsRepeats) ||
        std::ranges::count(query.leftOut, item) > 0) {
        return {.cause =
                    Text::tr("It is already in this user's history, and lists contain only unseen items.")};
    }
    if (!fold_->catalogue.isCandidate[item]) {
        return {.cause = whyNoCandidate(item)};
    }
    const Picks selection = select(query, fold_->catalogue.candidates.size());
    const auto found = std::ranges::find(selection.ranked, item, &RankedItem::item);
    const auto place = static_cast<std::size_t>(found - selection.ranked.begin());
    WhyNotExplanation absence{.modelRank = place + 1,
                              .cause = whyLeftOut(selection, place, maker_->leaderFor(query))};
    if (!found->fallback) {
        absence.score = asWritten(found->score);
        absence.reasons =
            reasonsOf(contributionsOf(query, {&*found, 1}).front(), reasons, item, query, *fold_->training);
    }
    return absence;
}

std::vector<ExplainedItem> Explainer::similar(Index item) {
    requireSimilar(*run_.model.method);
    const Query query{.history = {.indices = {&item, 1}, .ratings = {&noRating, 1}}, .edited = true};
    SimilarItems& scorer = *maker_->scorer(ScoredBy::Model).as<SimilarItems>();
    Ranker ranker(fold_->catalogue, run_.top);
    std::vector<ExplainedItem> list;
    for (const RankedItem& listed : ranker.rank(scorer.similar(item), query.history.indices)) {
        if (listed.score > 0) {
            std::vector<Reason> reasons =
                reasonsOf({{ContributionKind::Item, static_cast<double>(listed.score), item,
                            scorer.shared(item, listed.item)}},
                          1, listed.item, query, *fold_->training);
            list.push_back({listed, list.size() + 1, reasons.front().evidence, std::move(reasons)});
        }
    }
    return list;
}

} // namespace recscope
