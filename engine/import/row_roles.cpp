#include "engine/import/row_roles.h"

#include "engine/import/cell_values.h"
#include "engine/import/count_column.h"
#include "engine/import/header_lines.h"
#include "engine/import/time_role.h"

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
        for (const Role role : {Role::Rating, Role::TimeOfDay, Role::Timestamp, Role::Event, Role::Count,
                                Role::Position, Role::Title}) {
            layout_.tryTo([&] { assignByName(role); });
        }
        if (!layout_.header.cells.empty() && !choices_.has(Role::Timestamp)) {
            layout_.tryTo([&] { findTimeOfUnknownName(layout_, source_); });
        }
        if (!layout_.column(Role::Title) && !choices_.has(Role::Title)) {
            assignDescriptionAsTitle();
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
        layout_.tryTo([&] {
            requireValues(Role::Timestamp, "time",
                          [](std::string_view cell) { return parseTime(cell).any(); });
            requireValues(Role::Rating, "rating", isRatingCell);
        });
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
        if (role == Role::Position) {
            return layout_.mostly(column,
                                  [](std::string_view cell) { return CountColumn::parse(cell).has_value(); });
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

    /// Shops call a product's name its description.
    void assignDescriptionAsTitle() {
        for (std::size_t column = 0; column < names_.cells.size() && !layout_.column(Role::Title); ++column) {
            if (isNamedDescription(names_.cells[column]) && layout_.mostly(column, couldBeTitle)) {
                assign(column, Role::Title);
            }
        }
    }

    /// Where most cells are bad, the fault is the column's, and skipping rows is no remedy.
    void requireValues(Role role, const char* key, bool (*test)(std::string_view)) const {
        const std::optional<std::size_t> column = layout_.column(role);
        if (!column || layout_.mostly(*column, test)) {
            return;
        }
        for (const auto& [line, cells] : layout_.sample) {
            if (*column < cells.size() && !isMissing(cells[*column]) && !test(cells[*column])) {
                throw source_.error(
                    line,
                    (role == Role::Rating
                         ? Text::tr(
                               "\"%1\" in %2 is not a number, and neither are most values in that column.")
                         : Text::tr("\"%1\" in %2 is not a timestamp, and neither are most values in that "
                                    "column."))
                        .with(cells[*column], layout_.columnName(*column)),
                    Text::tr("Correct the column, or ignore it with --columns %1=none.").with(key));
            }
        }
    }

    /// As where spaces are the delimiter.
    [[nodiscard]] bool isClockAfterDate(std::size_t column) const {
        const auto isBareDate = [](std::string_view cell) {
            return isWrittenTime(cell) && cell.find(':') == std::string_view::npos;
        };
        return column > 0 && layout_.roles[column - 1] == Role::Timestamp &&
               layout_.mostly(column - 1, isBareDate) && layout_.mostly(column, isTimeOfDay);
    }

    void assignByValues() {
        const bool hasIndex =
            layout_.hasIndex || (layout_.sample.size() >= rowsThatShowAnIndex && countsRows(layout_.sample));
        for (std::size_t column = hasIndex ? 1 : 0; column < layout_.width(); ++column) {
            if (layout_.roles[column] == Role::None && !choices_.has(Role::TimeOfDay) &&
                isClockAfterDate(column)) {
                layout_.roles[column] = Role::TimeOfDay;
            }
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
                    Text::tr("there is no header, and either column %1 or column %2 could be the %3.")
                        .with(*rival + 1, column + 1, key),
                    Text::tr("Add a header, or give the column numbers as in --columns user=A,item=B,%1=C.")
                        .with(key));
            }
            if (!timed &&
                layout_.mostly(column, [](std::string_view cell) { return parseDecimal(cell) > 1e5; })) {
                throw source_.error(
                    layout_.sample.front().line,
                    Text::tr("there is no header, and the numbers in column %1 are too large to be ratings.")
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

Text takenAs(Role role, bool isQuantity) {
    switch (role) {
    case Role::User:
        return Text::tr("%1 as the user");
    case Role::Item:
        return Text::tr("%1 as the item");
    case Role::Timestamp:
        return Text::tr("%1 as the timestamp");
    case Role::TimeOfDay:
        return Text::tr("%1 as the time of day");
    case Role::Event:
        return Text::tr("%1 as the event");
    case Role::Count:
        return isQuantity ? Text::tr("%1 as the quantity") : Text::tr("%1 as the count");
    case Role::Basket:
        return Text::tr("%1 as the basket");
    case Role::Session:
        return Text::tr("%1 as the session");
    case Role::Position:
        return Text::tr("%1 as the position");
    case Role::Title:
        return Text::tr("%1 as the item title");
    case Role::Categories:
        return Text::tr("%1 as the item categories");
    default:
        return Text::tr("%1 as the rating");
    }
}

} // namespace

void noteRoles(RowLayout& layout) {
    std::vector<Text> roles;
    std::vector<Text> unused;
    for (std::size_t column = 0; column < layout.width(); ++column) {
        if (layout.roles[column] == Role::None) {
            unused.push_back(layout.columnName(column));
        } else {
            roles.push_back(
                takenAs(layout.roles[column], layout.hasQuantities()).with(layout.columnName(column)));
        }
    }
    layout.notes.push_back(Text::tr("Using %1.").with(Text::joined(roles, ", ")));
    if (!unused.empty()) {
        layout.notes.push_back(notUsed(unused));
    }
}

std::span<const ColumnChoices::RoleKey> rowRoleKeys() {
    static const std::vector<ColumnChoices::RoleKey> keys{
        {"user", Role::User},         {"item", Role::Item},       {"rating", Role::Rating},
        {"time", Role::Timestamp},    {"clock", Role::TimeOfDay}, {"event", Role::Event},
        {"count", Role::Count},       {"basket", Role::Basket},   {"session", Role::Session},
        {"position", Role::Position}, {"title", Role::Title},     {"categories", Role::Categories}};
    return keys;
}

void findOtherRoles(RowLayout& layout, const ColumnChoices& choices, const Source& source) {
    RoleFinder(layout, choices, source).run();
}

} // namespace recscope
