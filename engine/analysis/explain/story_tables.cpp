#include "engine/analysis/explain/story_tables.h"

#include "engine/analysis/explain/list_export.h"
#include "engine/results/table.h"

namespace recscope {
namespace {

using IndexOfRow = std::function<Index(std::size_t)>;

Column idColumn(const Text& title, const std::shared_ptr<const Entities>& entities,
                const IndexOfRow& indexOf) {
    return {.title = title,
            .text = [entities, indexOf](std::size_t row) { return entities->ids[indexOf(row)]; }};
}

Column titleColumn(const std::shared_ptr<const Entities>& items, const IndexOfRow& itemOf, ColumnKind kind) {
    return {.title = Text::tr("Title"), .kind = kind, .text = [items, itemOf](std::size_t row) {
                return items->title(itemOf(row));
            }};
}

Column hiddenColumn(Column column) {
    column.hidden = true;
    return column;
}

Column mutedColumn(Column column) {
    column.muted = true;
    return column;
}

Column hitColumn(const std::function<bool(std::size_t)>& isHit) {
    return {.title = Text::tr("Test set"),
            .kind = ColumnKind::Badge,
            .width = 76,
            .text = [isHit](std::size_t row) { return isHit(row) ? Text::tr("hit") : Text(); },
            .help = Text::tr("A hit is among the user's test rows, which the model never saw.")};
}

/// Where each row's item stands in another list.
Column rankColumn(const Text& title, const std::vector<Index>& other, const IndexOfRow& itemOf,
                  const Text& absent, const Text& help) {
    const auto rank = [other, itemOf](std::size_t row) -> std::optional<double> {
        const auto found = std::ranges::find(other, itemOf(row));
        return found == other.end() ? std::nullopt
                                    : std::optional(static_cast<double>(found - other.begin() + 1));
    };
    Column column = mutedColumn(numberColumn(title, 86, rank, formatCount, help));
    column.text = [rank, absent](std::size_t row) {
        const std::optional<double> place = rank(row);
        return place ? formatCount(*place) : absent;
    };
    return column;
}

Column moveColumn(const std::shared_ptr<const UserStory>& story) {
    const auto places = [story](std::size_t row) {
        return static_cast<double>(story->list[row].modelRank) - static_cast<double>(row + 1);
    };
    Column column = mutedColumn(numberColumn(
        Text::tr("Moved"), 62, places,
        [](double moved) {
            return moved == 0 ? std::string() : (moved > 0 ? "↑ " : "↓ ") + formatCount(std::abs(moved));
        },
        Text::tr("How many places the re-ranker moved the item from the model's own order.")));
    column.detail = [story](std::size_t row) {
        const Reason& last = story->list[row].reasons.back();
        return last.kind == PartKind::Rerank ? last.text : Text();
    };
    column.detailTitle = Text::tr("Why it moved");
    return column;
}

/// Shared words need more room than a count of users.
template <typename Entry>
int evidenceWidth(const std::vector<Entry>& entries, Text Entry::*evidence) {
    return std::ranges::any_of(entries,
                               [&](const Entry& entry) { return (entry.*evidence).english().size() > 22; })
               ? 270
               : 164;
}

double shareIn(const std::vector<CategoryShare>& mix, Index category) {
    const auto found = std::ranges::find(mix, category, &CategoryShare::category);
    return found == mix.end() ? 0 : found->share;
}

} // namespace

Table StoryTables::users(const Overview& overview) {
    const auto lists = overview.lists;
    const auto fold = overview.fold;
    const auto hits = [lists, fold](std::size_t row) -> std::optional<double> {
        const bool judged = fold->test.length(lists->users[row]) > 0;
        return judged ? std::optional(static_cast<double>(lists->hits.length(row))) : std::nullopt;
    };
    Table table{
        Text::tr("Users"),
        lists->users.size(),
        {idColumn(Text::tr("User"), fold->training->users,
                  [lists](std::size_t row) { return lists->users[row]; }),
         countColumn(
             Text::tr("History"), 72,
             [lists, fold](std::size_t row) { return fold->training->byUser.length(lists->users[row]); },
             Text::tr("The user's training rows.")),
         mutedColumn(barColumn(numberColumn(
             Text::tr("Hits"), 80, hits, formatCount,
             Text::tr("Items of their list that are among their test rows. Empty if they have none."))))}};
    if (std::ranges::any_of(fold->training->users->ids,
                            [](const std::string& id) { return id.size() > 8; })) {
        table.columns[1].width = 58;
        table.columns[2].width = 40;
        table.columns[2].kind = ColumnKind::Number;
    }
    return table;
}

Table StoryTables::items(const Overview& overview) {
    const auto fold = overview.fold;
    const IndexOfRow itemOf = [fold](std::size_t row) { return fold->catalogue.items[row]; };
    auto lists = std::make_shared<std::vector<std::size_t>>(fold->training->items->size());
    for (const Listed& listed : overview.lists->lists.values()) {
        ++(*lists)[listed.item];
    }
    return {Text::tr("Items"),
            fold->catalogue.items.size(),
            {hiddenColumn(idColumn(Text::tr("Item"), fold->training->items, itemOf)),
             titleColumn(fold->training->items, itemOf, ColumnKind::Text),
             countColumn(
                 Text::tr("Lists"), 58, [lists, itemOf](std::size_t row) { return (*lists)[itemOf(row)]; },
                 Text::tr("How many users are shown the item."))}};
}

std::vector<Index> StoryTables::historyOrder(const UserStory& story) {
    const RatedRow own = story.overview.fold->training->byUser[story.question.user];
    std::vector<Index> order(own.indices.begin(), own.indices.end());
    std::ranges::stable_sort(order, std::greater<>(), [&](Index item) {
        const std::size_t place = *own.placeOf(item);
        const float rating = own.ratings[place];
        return std::pair(isRated(rating) ? rating : std::numeric_limits<float>::lowest(), own.count(place));
    });
    const std::vector<Index>& added = story.question.whatIf.added;
    order.insert(order.begin(), added.rbegin(), added.rend());
    return order;
}

Table StoryTables::history(const std::shared_ptr<const UserStory>& story) {
    const Training& training = *story->overview.fold->training;
    const IndexOfRow itemOf = [order = historyOrder(*story)](std::size_t row) { return order[row]; };
    Column title = titleColumn(training.items, itemOf, ColumnKind::Check);
    title.checked = [story, itemOf](std::size_t row) {
        return !story->question.whatIf.removed.contains(itemOf(row));
    };
    const auto rating = [story, itemOf, &training](std::size_t row) -> std::optional<double> {
        const float value = training.byUser[story->question.user].find(itemOf(row)).value_or(noRating);
        return isRated(value) ? std::optional(asWritten(value)) : std::nullopt;
    };
    Column ratings = mutedColumn(
        numberColumn(Text::tr("Rating"), 66, rating, [](double value) { return formatExact(value) + " ★"; }));
    const std::size_t added = story->question.whatIf.added.size();
    const float picked = ratingOfPick(*story->overview.trial.run.model.method, training);
    const Text addedText =
        isRated(picked) ? Text::tr("+ %1 ★").with(formatExact(asWritten(picked))) : Text::tr("added");
    ratings.text = [added, addedText, rated = ratings.text](std::size_t row) {
        return row < added ? addedText : rated(row);
    };
    Table table{Text::tr("History of user %1").with(training.users->ids[story->question.user]),
                added + training.byUser.length(story->question.user),
                {hiddenColumn(idColumn(Text::tr("Item"), training.items, itemOf)), title, ratings}};
    if (training.byUser.hasCounts()) {
        const auto count = [story, itemOf, &training](std::size_t row) -> std::optional<double> {
            const std::optional<std::size_t> position =
                training.byUser.positionOf(story->question.user, itemOf(row));
            return position ? std::optional(asWritten(training.byUser.count(*position))) : std::nullopt;
        };
        table.columns.back().hidden = !training.hasRatings && added == 0;
        table.columns.push_back(mutedColumn(numberColumn(Text::tr("Count"), 78, count, [](double value) {
            return (value == std::floor(value) ? formatCount(value) : formatExact(value)) + " ×";
        })));
    }
    return table;
}

Table StoryTables::list(const std::shared_ptr<const UserStory>& story) {
    const Training& training = *story->overview.fold->training;
    const Index user = story->question.user;
    const IndexOfRow itemOf = [story](std::size_t row) { return story->list[row].listed.item; };
    Column title = titleColumn(training.items, itemOf, ColumnKind::TwoLines);
    title.detail = [story](std::size_t row) { return story->list[row].headline; };
    title.detailTitle = Text::tr("Reason");
    const auto score = [story](std::size_t row) -> std::optional<double> {
        const Listed& listed = story->list[row].listed;
        return listed.fallback ? std::nullopt : std::optional(asWritten(listed.score));
    };
    const Text name = runName(story->overview.trial.run);
    const Text run = story->question.whatIf.empty() ? name : Text::tr("%1, on an edited history").with(name);
    Table table{
        Text::tr("List of user %1").with(training.users->ids[user]),
        story->list.size(),
        {{.title = Text::tr("Run"), .text = [label = run](std::size_t) { return label; }, .hidden = true},
         hiddenColumn(idColumn(Text::tr("User"), training.users, [user](std::size_t) { return user; })),
         mutedColumn(
             countColumn("#", story->list.size() < 100 ? 34 : 54, [](std::size_t row) { return row + 1; })),
         hiddenColumn(idColumn(Text::tr("Item"), training.items, itemOf)),
         title,
         numberColumn(Text::tr("Score"), 80, score, formatNumber,
                      Text::tr("The model's score. Higher comes first, before any re-ranking."))}};
    if (story->overview.trial.run.rerank) {
        table.columns.push_back(moveColumn(story));
    }
    table.columns.push_back(hitColumn([story, itemOf, user](std::size_t row) {
        return story->overview.fold->test[user].find(itemOf(row)).has_value();
    }));

    if (!story->question.whatIf.empty()) {
        table.columns.push_back(rankColumn(Text::tr("Unedited"), story->before, itemOf, Text::tr("new"),
                                           Text::tr("Its rank before the history was edited.")));
    }
    if (story->question.beside) {
        table.columns.push_back(rankColumn(Text::tr("Rank there"), story->besideList, itemOf,
                                           Text::tr("not listed"),
                                           Text::tr("Its rank in the list of the run beside this one.")));
    }
    return table;
}

Table StoryTables::parts(const Text& title, const std::vector<Reason>& reasons) {
    auto weighty = std::make_shared<std::vector<Reason>>(reasons);
    std::erase_if(*weighty, [](const Reason& reason) {
        return reason.kind == PartKind::Rerank || reason.kind == PartKind::Fallback ||
               reason.kind == PartKind::StandIn;
    });
    Column weights = barColumn(numberColumn(
        Text::tr("Weight"), 160, [weighty](std::size_t row) { return (*weighty)[row].weight; },
        formatNumber));
    weights.longestBar =
        weighty->empty()
            ? 0
            : 6 * std::abs((*weighty)[weighty->size() > 1 && weighty->front().kind == PartKind::Base ? 1 : 0]
                               .weight);
    return {
        title,
        weighty->size(),
        {{.title = Text::tr("Part"), .text = [weighty](std::size_t row) { return (*weighty)[row].label; }},
         weights,
         {.title = Text::tr("Evidence"),
          .kind = ColumnKind::Number,
          .width = evidenceWidth(*weighty, &Reason::evidence),
          .text = [weighty](std::size_t row) { return (*weighty)[row].evidence; },
          .muted = true,
          .hidden =
              std::ranges::all_of(*weighty, [](const Reason& reason) { return reason.evidence.empty(); })}}};
}

Chart StoryTables::taste(const UserStory& story, const PinnedRun* beside) {
    constexpr std::size_t mostShown = 7;
    const Pipeline& pipeline = story.overview.pipeline;
    Chart chart{
        .id = "explain/taste",
        .title = Text::tr("Taste against the lists"),
        .help =
            Text::tr("The largest categories' shares in the history and in each list. Satisfaction is higher "
                     "the more alike they are."),
        .x = {.title = Text::tr("Share of the category"), .style = NumberStyle::Percent, .fromZero = true},
        .y = {.kind = AxisKind::Categories},
        .series = {{.name = Text::tr("History"), .kind = SeriesKind::Bars, .style = neutralStyle},
                   {.name = runName(story.overview.trial.run), .kind = SeriesKind::Bars}},
        .message = pipeline.obstacle(Text::tr("This chart"), Need::Categories)};
    if (beside != nullptr) {
        chart.series.push_back({.name = beside->name(), .kind = SeriesKind::Bars, .style = beside->style});
    }
    std::map<Index, double> largest;
    for (const std::vector<CategoryShare>& mix : story.mixes) {
        for (const auto [category, share] : mix) {
            largest[category] = std::max(largest[category], share);
        }
    }
    std::vector<std::pair<Index, double>> order(largest.begin(), largest.end());
    std::ranges::stable_sort(order, std::greater<>(), &std::pair<Index, double>::second);
    order.resize(std::min(order.size(), mostShown));
    std::ranges::stable_sort(order, std::greater<>(),
                             [&](const auto& entry) { return shareIn(story.mixes[0], entry.first); });
    for (const auto& [category, share] : order) {
        const auto place = static_cast<double>(chart.y.ticks.size());
        chart.y.ticks.push_back({place, pipeline.categories()->labels[category]});
        for (std::size_t series = 0; series < chart.series.size(); ++series) {
            chart.series[series].points.push_back({shareIn(story.mixes.at(series), category), place});
        }
    }
    if (order.empty() && chart.message.empty()) {
        chart.message = Text::tr("None of these items has a category.");
    }
    return chart;
}

Table StoryTables::neighbours(const std::shared_ptr<const ItemStory>& story) {
    const auto items = story->overview.fold->training->items;
    const IndexOfRow itemOf = [story](std::size_t row) { return story->neighbours[row].listed.item; };
    return {Text::tr("Items like %1").with(items->title(story->item)),
            story->neighbours.size(),
            {hiddenColumn(idColumn(Text::tr("Item"), items, itemOf)),
             titleColumn(items, itemOf, ColumnKind::Link),
             barColumn(numberColumn(
                 Text::tr("Similarity"), 150,
                 [story](std::size_t row) { return asWritten(story->neighbours[row].listed.score); },
                 formatNumber,
                 Text::tr("How strongly having the item speaks for this one. Higher is more alike."))),
             {.title = Text::tr("Evidence"),
              .kind = ColumnKind::Number,
              .width = evidenceWidth(story->neighbours, &ExplainedItem::headline),
              .text = [story](std::size_t row) { return story->neighbours[row].headline; },
              .muted = true}}};
}

Table StoryTables::audience(const std::shared_ptr<const ItemStory>& story) {
    const Training& training = *story->overview.fold->training;
    Column user = idColumn(Text::tr("User"), training.users,
                           [story](std::size_t row) { return story->shownTo[row].user; });
    user.kind = ColumnKind::Link;
    return {Text::tr("Users shown %1").with(training.items->title(story->item)),
            story->shownTo.size(),
            {user,
             countColumn(Text::tr("History"), 76,
                         [story, &training](std::size_t row) {
                             return training.byUser.length(story->shownTo[row].user);
                         }),
             countColumn(Text::tr("Rank"), 60, [story](std::size_t row) { return story->shownTo[row].rank; }),
             hitColumn([story](std::size_t row) { return story->shownTo[row].hit; })}};
}

} // namespace recscope
