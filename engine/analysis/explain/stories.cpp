#include "engine/analysis/explain/stories.h"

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

Overview overviewOf(const Pipeline& pipeline, const Run& run, const Job& job) {
    const Trial trial{run};
    std::shared_ptr<const Fold> fold = pipeline.fold(0, job.part(0, 10));
    std::shared_ptr<const JudgedLists> lists = pipeline.lists(trial, usersOf(*fold), job);
    return {pipeline, trial, std::move(fold), std::move(lists)};
}

UserStory storyOfUser(const Overview& overview, const UserQuestion& question, const Job& job) {
    const Query original = Query::of(*overview.fold->training, question.user);
    EditedHistory history(original.history);
    for (const Index item : question.whatIf.added) {
        history.add(item, ratingOfPick(*overview.trial.run.model.method, *overview.fold->training));
    }
    for (const Index item : question.whatIf.removed) {
        history.remove(item);
    }
    const Query query{question.user, history.row(), !question.whatIf.empty()};

    const std::size_t reasonsShown = question.allParts ? 1000 : 5;
    Explainer explainer(overview.pipeline, overview.trial, job);
    UserStory story{overview, question, explainer.list(query, reasonsShown)};
    if (query.edited) {
        story.before = itemsOf(explainer.list(original, 0));
    }
    if (question.missing) {
        story.absence = explainer.whyNot(query, *question.missing, reasonsShown);
    }
    if (question.beside) {
        story.besideList = itemsOf(Explainer(overview.pipeline, {*question.beside}, job).list(query, 0));
    }
    if (const LabelColumn* categories = overview.pipeline.categoriesIn(explainer.fold())) {
        Mixer mixer(*categories);
        const auto mixOf = [&](std::span<const Index> items) {
            const Mix mix = mixer.of(items);
            return std::vector(mix.begin(), mix.end());
        };
        story.mixes = {mixOf(query.history.indices), mixOf(itemsOf(story.list)), mixOf(story.besideList)};
    }
    return story;
}

ItemStory storyOfItem(const Overview& overview, Index item, const Job& job) {
    constexpr std::size_t neighboursShown = 30;
    ItemStory story{.overview = overview,
                    .item = item,
                    .borrowedNeighbours = !overview.trial.run.model.method->has<SimilarItems>()};
    const Run comparing{.model =
                            story.borrowedNeighbours ? parseRun("itemcf").model : overview.trial.run.model,
                        .top = neighboursShown};
    story.neighbours = Explainer(overview.pipeline, {comparing}, job).similar(item);

    const JudgedLists& lists = *overview.lists;
    for (std::size_t row = 0; row < lists.users.size(); ++row) {
        const std::span<const Listed> list = lists.lists[row];
        if (const auto found = std::ranges::find(list, item, &Listed::item); found != list.end()) {
            const Index user = lists.users[row];
            story.shownTo.push_back({user, static_cast<std::size_t>(found - list.begin()) + 1,
                                     overview.fold->test[user].find(item).has_value()});
        }
    }
    std::ranges::stable_sort(story.shownTo, {}, &ItemStory::Showing::rank);
    return story;
}

} // namespace recscope
