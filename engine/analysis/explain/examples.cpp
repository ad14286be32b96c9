#include "engine/analysis/analysis.h"
#include "engine/analysis/explain/list_export.h"

#include <numeric>

namespace recscope {
namespace {

/// The titles of the few items that the user rated highest.
Text favouritesOf(const SparseRow& history, const Training& training) {
    constexpr std::size_t maxFavourites = 4;
    std::vector<std::size_t> places(history.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, std::greater<>(), [&](std::size_t place) {
        return std::pair(isRated(history.ratings[place]) ? history.ratings[place] : training.meanRating,
                         history.count(place));
    });
    Texts titles;
    for (const std::size_t place : std::span(places).first(std::min(places.size(), maxFavourites))) {
        titles.emplace_back(training.items->title(history.indices[place]));
    }
    return Text::joined(titles, "; ");
}

Table exampleTable(Explainer& explainer, Index testCase, std::size_t number) {
    constexpr std::size_t maxItems = 10;
    const Fold& fold = explainer.fold();
    const Query query = queryOf(fold, testCase);
    std::vector<ExplainedItem> list = explainer.list(query, 0);
    list.resize(std::min(list.size(), maxItems));
    Texts titles;
    Texts hits;
    for (const ExplainedItem& entry : list) {
        titles.emplace_back(fold.training->items->title(entry.listed.item));
        hits.push_back(fold.targets()[testCase].find(entry.listed.item) ? Text::tr("hit") : Text());
    }
    return {
        Text::tr("Example %1").with(number),
        list.size(),
        {keyed("rank", countColumn(Text::tr("Rank"), 40, [](std::size_t row) { return row + 1; })),
         keyed("item", textColumn(Text::tr("Item"), ColumnKind::Text, titles)),
         {.key = "reason", .title = Text::tr("Reason"), .text = TableRows(list)(fullReason), .muted = true},
         keyed("hit", textColumn(Text::tr("Hit"), ColumnKind::Badge, hits, 40))},
        Text::tr("Training interactions: %1, including %2.")
            .with(query.history.size(), favouritesOf(query.history, *fold.training))};
}

/// Those at the quartiles of profile size, so that nobody is picked for a good list.
Result exampleUsers(const AnalysisInput& input, const Job& job) {
    const ComparedRun* choice = input.comparison->choice();
    const NamedRun& named = choice != nullptr ? choice->named : input.runSet.runs.front();
    Explainer explainer(input.pipeline, {named.run}, job);
    const Fold& fold = explainer.fold();
    // The size of each case's history, and its number.
    std::vector<std::pair<std::size_t, Index>> cases;
    for (const Index number : fold.testCases()) {
        if (fold.hasHistory(number)) {
            cases.emplace_back(fold.historyOf(number).row.size(), number);
        }
    }
    if (cases.empty()) {
        return {};
    }
    std::ranges::sort(cases);
    Result result{.title = Text::tr("Example users for “%1”").with(named.name),
                  .note =
                      Text::tr("These users are at the quartiles of profile size, and were not selected for "
                               "the quality of their lists. A hit is an item in the user's test set.")};
    for (const std::size_t place : std::set{cases.size() / 4, cases.size() / 2, 3 * cases.size() / 4}) {
        result.tables.push_back(exampleTable(explainer, cases[place].second, result.tables.size() + 1));
    }
    return result;
}

} // namespace

Analysis describeExamples() {
    return {.key = "examples",
            .label = Text::tr("Example users"),
            .help = Text::tr(
                "The ids, histories and lists of three users. Leave it out if the report must be anonymous."),
            .run = exampleUsers};
}

} // namespace recscope
