#include "engine/analysis/explore/data_tables.h"

namespace recscope {
namespace {

/// The columns hold the profile, so that the side and the entities that they point into stay alive.
using Holder = std::shared_ptr<const ProfiledData>;

void addAttributes(Table& table, const Holder& data, const SideProfile& side, const Entities& entities) {
    constexpr std::size_t maxShown = 5;
    for (const LabelColumn& attribute : entities.attributes) {
        const bool several = attribute.of.values().size() > entities.size();
        table.columns.push_back(
            {.title = attribute.name,
             .width = several ? 0 : 118,
             .text = [data, &side,
                      &attribute](std::size_t row) { return attribute.listed(side.ranked[row]); },
             .muted = true,
             .hidden = &attribute - entities.attributes.data() >= std::ptrdiff_t{maxShown}});
    }
}

void addCounts(Table& table, const Holder& data, const SideProfile& side) {
    Column rows = numberColumn(
        Text::tr("Interactions"), 150,
        [data, &side](std::size_t row) { return static_cast<double>(side.rows[side.ranked[row]]); },
        formatCount);
    rows.kind = ColumnKind::Bar;
    table.columns.push_back(std::move(rows));
    if (data->pipeline.dataset().hasRatings) {
        table.columns.push_back(numberColumn(
            Text::tr("Mean rating"), 104,
            [data, &side](std::size_t row) { return side.meanRating[side.ranked[row]]; }, formatNumber));
    }
}

} // namespace

Table itemTable(const Holder& data) {
    const SideProfile& side = data->profile.items;
    const Entities& items = *data->pipeline.dataset().items;
    Table table{.title = Text::tr("Items"), .rows = side.ranked.size()};
    const bool titled = !items.titles.empty();
    table.columns.push_back(
        {.title = Text::tr("Item"),
         .kind = titled ? ColumnKind::Text : ColumnKind::Link,
         .width = titled ? 80 : 0,
         .text = [data, &side, &items](std::size_t row) { return items.ids[side.ranked[row]]; },
         .muted = titled});
    if (titled) {
        table.columns.push_back(
            {.title = Text::tr("Title"),
             .kind = ColumnKind::Link,
             .text = [data, &side, &items](std::size_t row) { return items.title(side.ranked[row]); }});
    }
    addAttributes(table, data, side, items);
    addCounts(table, data, side);
    return table;
}

Table userTable(const Holder& data) {
    const SideProfile& side = data->profile.users;
    const Entities& users = *data->pipeline.dataset().users;
    Table table{.title = Text::tr("Users"), .rows = side.ranked.size()};
    table.columns.push_back(
        {.title = Text::tr("User"), .kind = ColumnKind::Link, .text = [data, &side, &users](std::size_t row) {
             return users.ids[side.ranked[row]];
         }});
    addAttributes(table, data, side, users);
    for (Column& column : table.columns) {
        column.width = 0;
    }
    addCounts(table, data, side);
    table.columns.push_back(numberColumn(
        Text::tr("Item popularity"), 120,
        [data, &side](std::size_t row) { return data->profile.itemPopularityByUser[side.ranked[row]]; },
        formatNumber,
        Text::tr("The mean of ln(1 + interactions) over the user's items. Lower means more niche taste.")));
    if (data->pipeline.categories() != nullptr) {
        table.columns.push_back(numberColumn(
            Text::tr("Taste diversity"), 120,
            [data, &side](std::size_t row) { return data->profile.tasteDiversityByUser[side.ranked[row]]; },
            formatNumber,
            Text::tr("The entropy of the user's category distribution. Higher means broader taste.")));
    }
    return table;
}

} // namespace recscope
