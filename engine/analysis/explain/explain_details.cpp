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

Query queryFor(const Fold& fold, Index user, std::optional<Index> step) {
    const Block steps = fold.steps ? fold.steps->casesOf(user) : Block();
    const Index count = steps.end - steps.begin;
    return queryOf(fold, count == 0 ? user : steps.begin + std::min(step.value_or(count), count - 1));
}

RunOverview overviewOf(const Pipeline& pipeline, const Run& run, const Job& job) {
    const FoldRun foldRun{run};
    std::shared_ptr<const Fold> fold = pipeline.fold(0, job.part(0, 10));
    std::vector<Index> users = fold->steps && !fold->testUsers.empty() ? fold->testUsers : usersOf(*fold);
    std::shared_ptr<const TestLists> lists =
        pipeline.lists(foldRun, fold->testSteps.empty() ? users : fold->testSteps, job);
    return {pipeline, foldRun, std::move(fold), std::move(lists), std::move(users)};
}

UserDetails userDetailsOf(const RunOverview& overview, const UserRequest& question, const Job& job) {
    const Fold& fold = *overview.fold;
    const Block steps = fold.steps ? fold.steps->casesOf(question.user) : Block();
    const Query original = queryFor(fold, question.user, question.step);
    EditedHistory history(original.history);
    for (const Index item : question.whatIf.added) {
        history.add(item, ratingOfPick(*overview.foldRun.run.model.method, *overview.fold->training));
    }
    for (const Index item : question.whatIf.removed) {
        history.remove(item);
    }
    const Query query = question.whatIf.empty() ? original : original.with(history.row(), history.added());

    const std::size_t reasonsShown = question.allParts ? 1000 : 5;
    Explainer explainer(overview.pipeline, overview.foldRun, job);
    UserDetails details{overview, question, original, steps};
    if (fold.training->events.hasOrder) {
        details.timeline =
            !original.events.empty() ? original.events : fold.training->timelines(job).byUser[question.user];
    }
    details.list = explainer.list(query, reasonsShown);
    if (!question.whatIf.empty()) {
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
    for (std::size_t row = 0; row < lists.cases.size(); ++row) {
        const std::span<const RankedItem> list = lists.lists[row];
        if (const auto found = std::ranges::find(list, item, &RankedItem::item); found != list.end()) {
            const Index number = lists.cases[row];
            details.impressions.push_back({overview.fold->userOf(number),
                                           static_cast<std::size_t>(found - list.begin()) + 1,
                                           overview.fold->targets()[number].find(item).has_value()});
        }
    }
    std::ranges::stable_sort(details.impressions, {}, &ItemDetails::Impression::rank);
    return details;
}

} // namespace recscope
