#include "engine/analysis/explain/explain_details.h"

#include "engine/analysis/explain/list_export.h"

#include <algorithm>

namespace recscope {
namespace {

std::vector<Index> itemsOf(const std::vector<ExplainedItem>& list) {
    std::vector<Index> items(list.size());
    std::ranges::transform(list, items.begin(), [](const ExplainedItem& entry) { return entry.listed.item; });
    return items;
}

} // namespace

RunOverview overviewOf(const Pipeline& pipeline, const Run& run, const Job& job) {
    const FoldRun foldRun{run};
    std::shared_ptr<const Fold> fold = pipeline.fold(0, job.part(0, 10));
    std::shared_ptr<const TestLists> lists = pipeline.lists(foldRun, usersOf(*fold), job);
    return {pipeline, foldRun, std::move(fold), std::move(lists)};
}

UserDetails userDetailsOf(const RunOverview& overview, const UserRequest& question, const Job& job) {
    const Query original = Query::of(*overview.fold->training, question.user);
    EditedHistory history(original.history);
    for (const Index item : question.whatIf.added) {
        history.add(item, ratingOfPick(*overview.foldRun.run.model.method, *overview.fold->training));
    }
    for (const Index item : question.whatIf.removed) {
        history.remove(item);
    }
    const Query query{question.user, history.row(), !question.whatIf.empty()};

    const std::size_t reasonsShown = question.allParts ? 1000 : 5;
    Explainer explainer(overview.pipeline, overview.foldRun, job);
    UserDetails details{overview, question, explainer.list(query, reasonsShown)};
    if (query.edited) {
        details.before = itemsOf(explainer.list(original, 0));
    }
    if (question.missing) {
        details.absence = explainer.whyNot(query, *question.missing, reasonsShown);
    }
    if (question.compared) {
        details.comparedList =
            itemsOf(Explainer(overview.pipeline, {*question.compared}, job).list(query, 0));
    }
    if (const LabelColumn* categories = overview.pipeline.categoriesIn(explainer.fold())) {
        CategoryCounter counter(*categories);
        const auto mixOf = [&](std::span<const Index> items) {
            const CategoryDistribution distribution = counter.of(items);
            return std::vector(distribution.begin(), distribution.end());
        };
        details.distributions = {mixOf(query.history.indices), mixOf(itemsOf(details.list)),
                                 mixOf(details.comparedList)};
    }
    return details;
}

ItemDetails itemDetailsOf(const RunOverview& overview, Index item, const Job& job) {
    constexpr std::size_t neighboursShown = 30;
    ItemDetails details{.overview = overview,
                        .item = item,
                        .borrowedNeighbours = !overview.foldRun.run.model.method->has<SimilarItems>()};
    const Run comparing{.model = details.borrowedNeighbours ? parseRun("itemcf").model
                                                            : overview.foldRun.run.model,
                        .top = neighboursShown};
    details.neighbours = Explainer(overview.pipeline, {comparing}, job).similar(item);

    const TestLists& lists = *overview.lists;
    for (std::size_t row = 0; row < lists.users.size(); ++row) {
        const std::span<const RankedItem> list = lists.lists[row];
        if (const auto found = std::ranges::find(list, item, &RankedItem::item); found != list.end()) {
            const Index user = lists.users[row];
            details.impressions.push_back({user, static_cast<std::size_t>(found - list.begin()) + 1,
                                           overview.fold->test[user].find(item).has_value()});
        }
    }
    std::ranges::stable_sort(details.impressions, {}, &ItemDetails::Impression::rank);
    return details;
}

} // namespace recscope
