#include "engine/analysis/analysis.h"
#include "engine/analysis/explain/list_export.h"

#include <numeric>

namespace recscope {
namespace {

/// The titles of the few items that the user rated highest.
Text favouritesOf(const RatedRow& history, const Training& training) {
    constexpr std::size_t mostFavourites = 4;
    std::vector<std::size_t> places(history.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater<>(), [&](std::size_t place) {
        return std::pair(isRated(history.ratings[place]) ? history.ratings[place] : training.meanRating,
                         history.count(place));
    });
    Texts titles;
    for (const std::size_t place : std::span(places).first(std::min(places.size(), mostFavourites))) {
        titles.emplace_back(training.items->title(history.indices[place]));
    }
    return Text::joined(titles, "; ");
}

Table exampleTable(Explainer& explainer, Index user, std::size_t number) {
    constexpr std::size_t mostItems = 10;
    const Fold& fold = explainer.fold();
    const Query query = Query::of(*fold.training, user);
    std::vector<ExplainedItem> list = explainer.list(query, 0);
    list.resize(std::min(list.size(), mostItems));
    Texts titles;
    Texts hits;
    for (const ExplainedItem& entry : list) {
        titles.emplace_back(fold.training->items->title(entry.listed.item));
        hits.push_back(fold.test[user].find(entry.listed.item) ? Text::tr("hit") : Text());
    }
    return {
        Text::tr("Example %1").with(number),
        list.size(),
        {keyed("rank", countColumn(Text::tr("Rank"), 40, [](std::size_t row) { return row + 1; })),
         keyed("item", textColumn(Text::tr("Item"), ColumnKind::Text, titles)),
         {.key = "reason", .title = Text::tr("Reason"), .text = TableRows(list)(fullReason), .muted = true},
         keyed("hit", textColumn(Text::tr("Hit"), ColumnKind::Badge, hits, 40))},
        Text::tr("Training rows: %1, among them %2.")
            .with(query.history.size(), favouritesOf(query.history, *fold.training))};
}

/// Those at the quartiles of profile size, so that nobody is picked for a good list.
Result exampleUsers(const AnalysisInput& input, const Job& job) {
    const ComparedRun* choice = input.comparison->choice();
    const NamedRun& named = choice != nullptr ? choice->named : input.lineup.runs.front();
    Explainer explainer(input.pipeline, {named.run}, job);
    const Interactions& histories = explainer.fold().training->byUser;
    std::vector<Index> users = explainer.fold().judged;
    std::erase_if(users, [&](Index user) { return histories.length(user) == 0; });
    if (users.empty()) {
        return {};
    }
    std::ranges::stable_sort(users, {}, [&](Index user) { return histories.length(user); });
    Result result{.title = Text::tr("Example users of “%1”").with(named.name),
                  .note = Text::tr("They stand at the quartiles of history length, and were not picked for "
                                   "their lists. A hit is among the user's test rows.")};
    for (const std::size_t place : std::set{users.size() / 4, users.size() / 2, 3 * users.size() / 4}) {
        result.tables.push_back(exampleTable(explainer, users[place], result.tables.size() + 1));
    }
    return result;
}

} // namespace

Analysis describeExamples() {
    return {.key = "examples",
            .label = Text::tr("Example users"),
            .help = Text::tr(
                "Three users' ids, histories and lists. Leave it out of a report that must name nobody."),
            .run = exampleUsers};
}

} // namespace recscope
