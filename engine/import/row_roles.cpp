#include "engine/import/row_roles.h"

#include "engine/import/cell_values.h"
#include "engine/import/count_column.h"

#include <algorithm>

namespace recscope {
namespace {

bool isRatingCell(std::string_view cell) {
    return parseRating(cell).has_value();
}

class RoleFinder {
public:
    RoleFinder(RowLayout& layout, const ColumnChoices& choices, const Source& source)
        : layout_(layout), names_(layout.header), choices_(choices), source_(source) {}

    void run() {
        for (const Role role :
             {Role::Rating, Role::TimeOfDay, Role::Timestamp, Role::Event, Role::Count, Role::Title}) {
            layout_.tryTo([&] { assignByName(role); });
        }
        if (!layout_.column(Role::Timestamp) && !choices_.has(Role::TimeOfDay)) {
            std::ranges::replace(layout_.roles, Role::TimeOfDay, Role::None);
        }
        if (!layout_.column(Role::Rating) && !choices_.has(Role::Rating)) {
            layout_.tryTo([&] { assignByName(Role::Verdict); });
        }
        layout_.tryTo([&] {
            for (const std::size_t column :
                 choices_.findAll(Role::Categories, layout_.header, layout_.width(), source_)) {
                assign(column, Role::Categories);
            }
        });
        if (layout_.header.cells.empty()) {
            layout_.tryTo([&] { assignByValues(); });
        }
    }

private:
    void assign(std::size_t column, Role role) {
        if (layout_.roles[column] == Role::None || choices_.has(role)) {
            layout_.give(column, role, source_);
        }
    }

    /// A name alone is not enough where it has other meanings: a record's label, or a parcel's weight.
    [[nodiscard]] bool isPlausible(std::size_t column, Role role) const {
        constexpr std::size_t narrowTable = 4;
        const int fit = nameFit(layout_.header.cells[column], role);
        if (role == Role::Count) {
            return layout_.mostly(column, [](std::string_view cell) {
                return CountColumn::parse(cell).has_value();
            }) && (fit > weakFit || layout_.width() <= narrowTable);
        }
        if (role == Role::TimeOfDay) {
            return layout_.mostly(column, isTimeOfDay);
        }
        if (role == Role::Title) {
            return fit > weakFit;
        }
        return role != Role::Verdict || layout_.mostly(column, isRatingCell);
    }

    void assignByName(Role role) {
        const std::optional<std::size_t> column = choices_.find(role, names_, layout_.width(), source_);
        if (column && (choices_.has(role) || isPlausible(*column, role))) {
            assign(*column, role);
            // So that it is no rival of the date beside it.
            if (role == Role::TimeOfDay && !choices_.has(role)) {
                names_.cells[*column].clear();
            }
        }
    }

    void assignByValues() {
        for (std::size_t column = 0; column < layout_.width(); ++column) {
            const bool timed = layout_.mostly(column, looksLikeTime);
            const Role role = timed ? Role::Timestamp : Role::Rating;
            if (layout_.roles[column] != Role::None || choices_.has(role) ||
                (!timed && !layout_.mostly(column, isRatingCell))) {
                continue;
            }
            if (const std::optional<std::size_t> rival = layout_.column(role)) {
                layout_.roles[*rival] = Role::None;
                const char* key = timed ? "time" : "rating";
                throw source_.error(
                    layout_.sample.front().line,
                    Text::tr("there is no header, and columns %1 and %2 could both be the %3.")
                        .with(*rival + 1, column + 1, key),
                    Text::tr("Add a header, or name the columns as in --columns user=1,item=2,%1=%2.")
                        .with(key, *rival + 1));
            }
            if (!timed &&
                layout_.mostly(column, [](std::string_view cell) { return parseDecimal(cell) > 1e5; })) {
                throw source_.error(
                    layout_.sample.front().line,
                    Text::tr("there is no header, and the numbers of column %1 are too large for ratings.")
                        .with(column + 1),
                    Text::tr("Say what they are, as in --columns rating=none or --columns count=%1.")
                        .with(column + 1));
            }
            layout_.roles[column] = role;
        }
    }

    RowLayout& layout_;
    /// The header, without the names that are spoken for.
    Record names_;
    const ColumnChoices& choices_;
    const Source& source_;
};

Text takenAs(Role role) {
    switch (role) {
    case Role::User:
        return Text::tr("%1 as the user");
    case Role::Item:
        return Text::tr("%1 as the item");
    case Role::Timestamp:
        return Text::tr("%1 as the time");
    case Role::TimeOfDay:
        return Text::tr("%1 as the time of day");
    case Role::Event:
        return Text::tr("%1 as the event");
    case Role::Count:
        return Text::tr("%1 as the count");
    case Role::Title:
        return Text::tr("%1 as the item's title");
    case Role::Categories:
        return Text::tr("%1 as the item's labels");
    default:
        return Text::tr("%1 as the rating");
    }
}

void noteRoles(RowLayout& layout) {
    constexpr std::size_t mostNamed = 20;
    std::vector<Text> roles;
    std::vector<Text> unused;
    for (std::size_t column = 0; column < layout.width(); ++column) {
        if (layout.roles[column] == Role::None) {
            unused.push_back(layout.columnName(column));
        } else {
            roles.push_back(takenAs(layout.roles[column]).with(layout.columnName(column)));
        }
    }
    layout.notes.push_back(Text::tr("Took %1.").with(Text::joined(roles, ", ")));
    if (const std::size_t count = unused.size(); count > mostNamed) {
        unused.resize(mostNamed - 1);
        unused.push_back(Text::tr("and %1 more").with(count - unused.size()));
    }
    if (!unused.empty()) {
        layout.notes.push_back(Text::tr("Not used: %1.").with(Text::joined(unused, ", ")));
    }
}

} // namespace

std::span<const ColumnChoices::Known> rowRoleKeys() {
    static const std::vector<ColumnChoices::Known> keys{
        {"user", Role::User},      {"item", Role::Item},       {"rating", Role::Rating},
        {"time", Role::Timestamp}, {"clock", Role::TimeOfDay}, {"event", Role::Event},
        {"count", Role::Count},    {"title", Role::Title},     {"categories", Role::Categories}};
    return keys;
}

RowLayout findRowLayout(TableReader& reader, const ImportOptions& options) {
    const ColumnChoices choices(options.columns, {rowRoleKeys().begin(), rowRoleKeys().end()}, "--columns");
    RowLayout layout = findTable(reader, choices, options.header);
    findIdColumns(layout, choices, reader.source());
    RoleFinder(layout, choices, reader.source()).run();
    noteRoles(layout);
    return layout;
}

} // namespace recscope
