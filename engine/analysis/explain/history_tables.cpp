#include "engine/analysis/explain/history_tables.h"

#include "engine/results/formats.h"
#include "engine/text/strings.h"

namespace recscope {
namespace {

struct ItemRow {
    Index item = 0;
    float rating = noRating;
    float count = 1;
    Time time = noTime;
    /// From 1, and 0 for none.
    Index step = 0;
    /// It is the first that is shown of its step.
    bool opensStep = true;
    bool isAdded = false;
    /// On the list, from 0, or else the list's length.
    std::size_t rank = 0;
};

std::vector<ItemRow> rowsByRating(const SparseRow& history) {
    std::vector<ItemRow> rows;
    rows.reserve(history.size());
    for (std::size_t place = 0; place < history.size(); ++place) {
        rows.push_back({history.indices[place], history.ratings[place], history.count(place)});
    }
    std::ranges::stable_sort(rows, std::greater<>(), [](const ItemRow& row) {
        return std::pair(isRated(row.rating) ? row.rating : std::numeric_limits<float>::lowest(), row.count);
    });
    return rows;
}

std::vector<ItemRow> rowsByTime(const UserDetails& details) {
    std::vector<ItemRow> rows;
    std::for_each(details.timeline.rbegin(), details.timeline.rend(), [&](const Event& event) {
        rows.push_back({event.item, details.original.history.find(event.item).value_or(noRating), event.count,
                        event.time, event.step + 1, rows.empty() || rows.back().step != event.step + 1});
    });
    return rows;
}

ItemTable tableOf(Text title, const std::vector<ItemRow>& rows, const Training& training, ColumnKind kind) {
    std::vector<Index> indices(rows.size());
    std::ranges::transform(rows, indices.begin(), &ItemRow::item);
    const TableRows cells(indices);
    return {{std::move(title),
             rows.size(),
             {{.title = Text::tr("Item"),
               .text = cells([items = training.items](Index item) { return items->ids[item]; }),
               .hidden = true},
              {.title = Text::tr("Title"), .kind = kind, .text = cells([items = training.items](Index item) {
                                                             return items->title(item);
                                                         })}}},
            indices};
}

std::string starsText(double rating) {
    return formatExact(rating) + " ★";
}

Column ratingColumn(const TableRows<ItemRow>& cells) {
    Column column =
        numberColumn(Text::tr("Rating"), 52, cells([](const ItemRow& row) {
                         return isRated(row.rating) ? std::optional(asWritten(row.rating)) : std::nullopt;
                     }),
                     starsText);
    column.muted = true;
    return column;
}

Column dateColumn(const TableRows<ItemRow>& cells) {
    return {.title = Text::tr("Date"),
            .kind = ColumnKind::Number,
            .width = 100,
            .text = cells([](const ItemRow& row) { return row.time == noTime ? "" : dayText(row.time); }),
            .muted = true};
}

/// A basket is named on its first row alone, so that the eye finds where each begins.
void addTimeColumns(std::vector<Column>& columns, const TableRows<ItemRow>& cells,
                    const EventTraits& traits) {
    const auto stepName = [traits](const ItemRow& row) {
        return (traits.hasBaskets ? Text::tr("order %1") : Text::tr("step %1")).with(row.step);
    };
    Column when = dateColumn(cells);
    when.text = cells([stepName](const ItemRow& row) -> Text {
        if (row.step == 0 || !row.opensStep) {
            return {};
        }
        return row.time != noTime ? Text(dayText(row.time)) : stepName(row);
    });
    when.detail = cells([stepName](const ItemRow& row) {
        return row.step == 0
                   ? Text()
                   : Text::joined({stepName(row), row.time == noTime ? "" : minuteText(row.time)}, ", ");
    });
    when.detailTitle = Text::tr("Step");
    columns.push_back(std::move(when));
}

} // namespace

ItemTable historyTable(const UserDetails& details) {
    const Training& training = *details.overview.fold->training;
    const WhatIf& whatIf = details.question.whatIf;
    const float picked = ratingOfPick(*details.overview.foldRun.run.model.method, training);
    std::vector<ItemRow> rows;
    std::for_each(whatIf.added.rbegin(), whatIf.added.rend(),
                  [&](Index item) { rows.push_back({.item = item, .rating = picked, .isAdded = true}); });
    std::ranges::copy(details.timeline.empty() ? rowsByRating(details.original.history) : rowsByTime(details),
                      std::back_inserter(rows));

    ItemTable made = tableOf(Text::tr("History of user %1").with(training.users->ids[details.question.user]),
                             rows, training, ColumnKind::Check);
    const TableRows cells(rows);
    std::vector<Column>& columns = made.table.columns;
    columns.back().checked =
        cells([removed = whatIf.removed](const ItemRow& row) { return !removed.contains(row.item); });
    if (!details.timeline.empty()) {
        addTimeColumns(columns, cells, training.events);
    }
    const bool hasCounts = std::ranges::any_of(rows, [](const ItemRow& row) { return row.count != 1; });
    Column ratings = ratingColumn(cells);
    ratings.text = cells([](const ItemRow& row) -> Text {
        if (!isRated(row.rating)) {
            return row.isAdded ? Text::tr("added") : Text();
        }
        return (row.isAdded ? "+ " : "") + starsText(asWritten(row.rating));
    });
    ratings.hidden = !training.hasRatings && whatIf.added.empty();
    ratings.width += whatIf.added.empty() ? 0 : 12;
    columns.push_back(ratings);
    if (hasCounts) {
        columns.push_back(numberColumn(
            training.events.hasQuantities ? Text::tr("Quantity") : Text::tr("Count"),
            training.events.hasQuantities ? 58 : 78, cells([](const ItemRow& row) {
                return row.isAdded ? std::nullopt : std::optional(asWritten(row.count));
            }),
            [](double value) {
                return (value == std::floor(value) ? formatCount(value) : formatExact(value)) + " ×";
            }));
        columns.back().muted = true;
    }
    return made;
}

ItemTable targetsTable(const UserDetails& details) {
    const Fold& fold = *details.overview.fold;
    const SparseRow targets = details.targets();
    const std::size_t first = fold.targets().indices().offset(details.original.number.value_or(0));
    std::vector<ItemRow> rows;
    for (std::size_t place = 0; place < targets.size(); ++place) {
        const Index item = targets.indices[place];
        const auto listed = std::ranges::find(details.list, item,
                                              [](const ExplainedItem& entry) { return entry.listed.item; });
        rows.push_back({.item = item,
                        .rating = targets.ratings[place],
                        .time = fold.targets().times()[first + place],
                        .rank = static_cast<std::size_t>(listed - details.list.begin())});
    }
    std::ranges::stable_sort(rows, {}, [](const ItemRow& row) { return std::pair(row.rank, row.time); });

    ItemTable made =
        tableOf(Text::tr("Test items of user %1").with(fold.training->users->ids[details.question.user]),
                rows, *fold.training, ColumnKind::Link);
    const TableRows cells(rows);
    std::vector<Column>& columns = made.table.columns;
    columns.push_back(dateColumn(cells));
    columns.back().hidden = !fold.training->events.hasTimes;
    columns.push_back(ratingColumn(cells));
    columns.back().hidden = !fold.training->hasRatings;
    columns.push_back({.title = Text::tr("Rank"),
                       .kind = ColumnKind::Badge,
                       .width = 56,
                       .text = cells([length = details.list.size()](const ItemRow& row) {
                           return row.rank < length ? "#" + std::to_string(row.rank + 1) : "";
                       })});
    return made;
}

Text attributesOf(const Entities& users, Index user) {
    Texts parts;
    for (const LabelColumn& attribute : users.attributes) {
        if (!attribute.of[user].empty()) {
            parts.push_back(Text::tr("%1: %2").with(attribute.name, attribute.listed(user)));
        }
    }
    return Text::joined(std::move(parts), "  ·  ");
}

} // namespace recscope
