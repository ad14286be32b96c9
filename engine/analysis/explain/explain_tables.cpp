#include "engine/analysis/explain/explain_tables.h"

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
            .help = Text::tr("A hit is an item in the user's test set, which the model never saw.")};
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

Column moveColumn(const std::shared_ptr<const UserDetails>& details) {
    const auto places = [details](std::size_t row) {
        return static_cast<double>(details->list[row].modelRank) - static_cast<double>(row + 1);
    };
    Column column = mutedColumn(numberColumn(
        Text::tr("Moved"), 62, places,
        [](double moved) {
            return moved == 0 ? std::string() : (moved > 0 ? "↑ " : "↓ ") + formatCount(std::abs(moved));
        },
        Text::tr("How many positions the re-ranker moved the item from the model's own ranking.")));
    column.detail = [details](std::size_t row) {
        const Reason& last = details->list[row].reasons.back();
        return last.kind == ContributionKind::Rerank ? last.text : Text();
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

double shareIn(const std::vector<CategoryShare>& distribution, Index category) {
    const auto found = std::ranges::find(distribution, category, &CategoryShare::category);
    return found == distribution.end() ? 0 : found->share;
}

} // namespace

Table ExplainTables::users(const RunOverview& overview) {
    const auto lists = overview.lists;
    const auto fold = overview.fold;
    const auto hits = [lists, fold](std::size_t row) -> std::optional<double> {
        const bool evaluated = fold->test.length(lists->users[row]) > 0;
        return evaluated ? std::optional(static_cast<double>(lists->hits.length(row))) : std::nullopt;
    };
    Table table{
        Text::tr("Users"),
        lists->users.size(),
        {idColumn(Text::tr("User"), fold->training->users,
                  [lists](std::size_t row) { return lists->users[row]; }),
         countColumn(
             Text::tr("History"), 72,
             [lists, fold](std::size_t row) { return fold->training->byUser.length(lists->users[row]); },
             Text::tr("The user's number of training interactions.")),
         mutedColumn(barColumn(numberColumn(Text::tr("Hits"), 80, hits, formatCount,
                                            Text::tr("How many items of the list are in the user's test set. "
                                                     "Empty for users without test interactions."))))}};
    if (std::ranges::any_of(fold->training->users->ids,
                            [](const std::string& id) { return id.size() > 8; })) {
        table.columns[1].width = 58;
        table.columns[2].width = 40;
        table.columns[2].kind = ColumnKind::Number;
    }
    return table;
}

Table ExplainTables::items(const RunOverview& overview) {
    const auto fold = overview.fold;
    const IndexOfRow itemOf = [fold](std::size_t row) { return fold->catalogue.items[row]; };
    auto lists = std::make_shared<std::vector<std::size_t>>(fold->training->items->size());
    for (const RankedItem& listed : overview.lists->lists.values()) {
        ++(*lists)[listed.item];
    }
    return {Text::tr("Items"),
            fold->catalogue.items.size(),
            {hiddenColumn(idColumn(Text::tr("Item"), fold->training->items, itemOf)),
             titleColumn(fold->training->items, itemOf, ColumnKind::Text),
             countColumn(
                 Text::tr("Lists"), 58, [lists, itemOf](std::size_t row) { return (*lists)[itemOf(row)]; },
                 Text::tr("How many users the item is recommended to."))}};
}

std::vector<Index> ExplainTables::historyOrder(const UserDetails& details) {
    const SparseRow own = details.overview.fold->training->byUser[details.question.user];
    std::vector<Index> order(own.indices.begin(), own.indices.end());
    std::ranges::stable_sort(order, std::greater<>(), [&](Index item) {
        const std::size_t place = *own.placeOf(item);
        const float rating = own.ratings[place];
        return std::pair(isRated(rating) ? rating : std::numeric_limits<float>::lowest(), own.count(place));
    });
    const std::vector<Index>& added = details.question.whatIf.added;
    order.insert(order.begin(), added.rbegin(), added.rend());
    return order;
}

Table ExplainTables::history(const std::shared_ptr<const UserDetails>& details) {
    const Training& training = *details->overview.fold->training;
    const IndexOfRow itemOf = [order = historyOrder(*details)](std::size_t row) { return order[row]; };
    Column title = titleColumn(training.items, itemOf, ColumnKind::Check);
    title.checked = [details, itemOf](std::size_t row) {
        return !details->question.whatIf.removed.contains(itemOf(row));
    };
    const auto rating = [details, itemOf, &training](std::size_t row) -> std::optional<double> {
        const float value = training.byUser[details->question.user].find(itemOf(row)).value_or(noRating);
        return isRated(value) ? std::optional(asWritten(value)) : std::nullopt;
    };
    Column ratings = mutedColumn(
        numberColumn(Text::tr("Rating"), 66, rating, [](double value) { return formatExact(value) + " ★"; }));
    const std::size_t added = details->question.whatIf.added.size();
    const float picked = ratingOfPick(*details->overview.foldRun.run.model.method, training);
    const Text addedText =
        isRated(picked) ? Text::tr("+ %1 ★").with(formatExact(asWritten(picked))) : Text::tr("added");
    ratings.text = [added, addedText, rated = ratings.text](std::size_t row) {
        return row < added ? addedText : rated(row);
    };
    Table table{Text::tr("History of user %1").with(training.users->ids[details->question.user]),
                added + training.byUser.length(details->question.user),
                {hiddenColumn(idColumn(Text::tr("Item"), training.items, itemOf)), title, ratings}};
    if (training.byUser.hasCounts()) {
        const auto count = [details, itemOf, &training](std::size_t row) -> std::optional<double> {
            const std::optional<std::size_t> position =
                training.byUser.positionOf(details->question.user, itemOf(row));
            return position ? std::optional(asWritten(training.byUser.count(*position))) : std::nullopt;
        };
        table.columns.back().hidden = !training.hasRatings && added == 0;
        table.columns.push_back(mutedColumn(numberColumn(Text::tr("Count"), 78, count, [](double value) {
            return (value == std::floor(value) ? formatCount(value) : formatExact(value)) + " ×";
        })));
    }
    return table;
}

Table ExplainTables::list(const std::shared_ptr<const UserDetails>& details) {
    const Training& training = *details->overview.fold->training;
    const Index user = details->question.user;
    const IndexOfRow itemOf = [details](std::size_t row) { return details->list[row].listed.item; };
    Column title = titleColumn(training.items, itemOf, ColumnKind::TwoLines);
    title.detail = [details](std::size_t row) { return details->list[row].headline; };
    title.detailTitle = Text::tr("Reason");
    const auto score = [details](std::size_t row) -> std::optional<double> {
        const RankedItem& listed = details->list[row].listed;
        return listed.fallback ? std::nullopt : std::optional(asWritten(listed.score));
    };
    const Text name = runName(details->overview.foldRun.run);
    const Text run =
        details->question.whatIf.empty() ? name : Text::tr("%1, with an edited history").with(name);
    Table table{
        Text::tr("List for user %1").with(training.users->ids[user]),
        details->list.size(),
        {{.title = Text::tr("Run"), .text = [label = run](std::size_t) { return label; }, .hidden = true},
         hiddenColumn(idColumn(Text::tr("User"), training.users, [user](std::size_t) { return user; })),
         mutedColumn(
             countColumn("#", details->list.size() < 100 ? 34 : 54, [](std::size_t row) { return row + 1; })),
         hiddenColumn(idColumn(Text::tr("Item"), training.items, itemOf)),
         title,
         numberColumn(
             Text::tr("Score"), 80, score, formatNumber,
             Text::tr("The model's score. Before re-ranking, items are ordered by it, highest first."))}};
    if (details->overview.foldRun.run.rerank) {
        table.columns.push_back(moveColumn(details));
    }
    table.columns.push_back(hitColumn([details, itemOf, user](std::size_t row) {
        return details->overview.fold->test[user].find(itemOf(row)).has_value();
    }));

    if (!details->question.whatIf.empty()) {
        table.columns.push_back(rankColumn(Text::tr("Old rank"), details->before, itemOf, Text::tr("new"),
                                           Text::tr("Its rank before the history was edited.")));
    }
    if (details->question.compared) {
        table.columns.push_back(
            rankColumn(Text::tr("Rank in %1").with(details->question.compared->model.method->about.label),
                       details->comparedList, itemOf, Text::tr("not listed"),
                       Text::tr("The item's rank in the list of the run you are comparing with.")));
    }
    return table;
}

Table ExplainTables::parts(const Text& title, const std::vector<Reason>& reasons) {
    auto weighty = std::make_shared<std::vector<Reason>>(reasons);
    std::erase_if(*weighty, [](const Reason& reason) {
        return reason.kind == ContributionKind::Rerank || reason.kind == ContributionKind::Fallback ||
               reason.kind == ContributionKind::ColdStart;
    });
    Column weights = barColumn(numberColumn(
        Text::tr("Weight"), 160, [weighty](std::size_t row) { return (*weighty)[row].weight; },
        formatNumber));
    weights.longestBar =
        weighty->empty()
            ? 0
            : 6 * std::abs(
                      (*weighty)[weighty->size() > 1 && weighty->front().kind == ContributionKind::Base ? 1
                                                                                                        : 0]
                          .weight);
    return {title,
            weighty->size(),
            {{.title = Text::tr("Contribution"),
              .text = [weighty](std::size_t row) { return (*weighty)[row].label; }},
             weights,
             {.title = Text::tr("Evidence"),
              .kind = ColumnKind::Number,
              .width = evidenceWidth(*weighty, &Reason::evidence),
              .text = [weighty](std::size_t row) { return (*weighty)[row].evidence; },
              .muted = true,
              .hidden = std::ranges::all_of(*weighty,
                                            [](const Reason& reason) { return reason.evidence.empty(); })}}};
}

Chart ExplainTables::taste(const UserDetails& details, const PinnedRun* compared) {
    constexpr std::size_t maxShown = 7;
    const Pipeline& pipeline = details.overview.pipeline;
    Chart chart{.id = "explain/taste",
                .title = Text::tr("Categories in history and lists"),
                .help = Text::tr("The shares of the largest categories in the history and in each list. The "
                                 "closer they are, the higher the satisfaction."),
                .x = {.title = Text::tr("Category share"), .style = NumberStyle::Percent, .fromZero = true},
                .y = {.kind = AxisKind::Categories},
                .series = {{.name = Text::tr("History"), .kind = SeriesKind::Bars, .style = neutralStyle},
                           {.name = runName(details.overview.foldRun.run), .kind = SeriesKind::Bars}},
                .message = pipeline.unmetRequirement(Text::tr("This chart"), DataRequirement::Categories)};
    if (compared != nullptr) {
        chart.series.push_back(
            {.name = compared->name(), .kind = SeriesKind::Bars, .style = compared->style});
    }
    std::map<Index, double> largest;
    for (const std::vector<CategoryShare>& distribution : details.distributions) {
        for (const auto [category, share] : distribution) {
            largest[category] = std::max(largest[category], share);
        }
    }
    std::vector<std::pair<Index, double>> order(largest.begin(), largest.end());
    std::ranges::stable_sort(order, std::greater<>(), &std::pair<Index, double>::second);
    order.resize(std::min(order.size(), maxShown));
    std::ranges::stable_sort(order, std::greater<>(), [&](const auto& entry) {
        return shareIn(details.distributions[0], entry.first);
    });
    for (const auto& [category, share] : order) {
        const auto place = static_cast<double>(chart.y.ticks.size());
        chart.y.ticks.push_back({place, pipeline.categories()->labels[category]});
        for (std::size_t series = 0; series < chart.series.size(); ++series) {
            chart.series[series].points.push_back(
                {shareIn(details.distributions.at(series), category), place});
        }
    }
    if (order.empty() && chart.message.empty()) {
        chart.message = Text::tr("None of these items has a category.");
    }
    return chart;
}

Table ExplainTables::neighbours(const std::shared_ptr<const ItemDetails>& details) {
    const auto items = details->overview.fold->training->items;
    const IndexOfRow itemOf = [details](std::size_t row) { return details->neighbours[row].listed.item; };
    return {Text::tr("Items similar to %1").with(items->title(details->item)),
            details->neighbours.size(),
            {hiddenColumn(idColumn(Text::tr("Item"), items, itemOf)),
             titleColumn(items, itemOf, ColumnKind::Link),
             barColumn(numberColumn(
                 Text::tr("Similarity"), 150,
                 [details](std::size_t row) { return asWritten(details->neighbours[row].listed.score); },
                 formatNumber, Text::tr("The similarity to the selected item. Higher means more similar."))),
             {.title = Text::tr("Evidence"),
              .kind = ColumnKind::Number,
              .width = evidenceWidth(details->neighbours, &ExplainedItem::headline),
              .text = [details](std::size_t row) { return details->neighbours[row].headline; },
              .muted = true}}};
}

Table ExplainTables::audience(const std::shared_ptr<const ItemDetails>& details) {
    const Training& training = *details->overview.fold->training;
    Column user = idColumn(Text::tr("User"), training.users,
                           [details](std::size_t row) { return details->impressions[row].user; });
    user.kind = ColumnKind::Link;
    return {Text::tr("Users whose lists contain %1").with(training.items->title(details->item)),
            details->impressions.size(),
            {user,
             countColumn(Text::tr("History"), 76,
                         [details, &training](std::size_t row) {
                             return training.byUser.length(details->impressions[row].user);
                         }),
             countColumn(Text::tr("Rank"), 60,
                         [details](std::size_t row) { return details->impressions[row].rank; }),
             hitColumn([details](std::size_t row) { return details->impressions[row].hit; })}};
}

} // namespace recscope
