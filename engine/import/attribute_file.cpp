#include "engine/import/attribute_file.h"

#include "engine/import/cell_values.h"
#include "engine/import/column_names.h"
#include "engine/text/strings.h"

#include <algorithm>
#include <set>

namespace recscope {
namespace {

/// A table with a header and one row per user or item.
class AttributeTable {
public:
    AttributeTable(const Source& source, const ImportOptions& options, ColumnChoices choices, Role subject,
                   const Job& job)
        : reader_(source, options.encodingOr("UTF-8"), std::nullopt, job),
          choices_(std::move(choices)),
          skipBadRows_(options.skipBadRows) {
        const std::vector<Record> preview = reader_.preview();
        const auto header = std::ranges::find_if(preview, [&](const Record& record) {
            return record.cells.size() > 1 &&
                   (choices_.names(record, Role::Id) || choices_.names(record, subject));
        });
        if (header == preview.end() && (preview.empty() || !choices_.has(Role::Id))) {
            throw source.error(
                preview.empty() ? 1 : preview.front().line,
                Text::tr("no header names the id column. Call it id, or for items name it as in "
                         "--item-columns id=1,title=2."));
        }
        header_ = header == preview.end() ? Record{} : *header;
        width_ = (header == preview.end() ? preview.front() : header_).cells.size();
        const std::optional<std::size_t> id = choices_.has(Role::Id) ? std::nullopt : column(subject);
        // A weak name such as "title" is the id only where there is no "id".
        const bool certain = id && nameFit(header_.cells[*id], subject) > 1;
        id_ = (certain ? id : column(Role::Id)).value_or(id.value_or(0));
    }

    [[nodiscard]] std::optional<std::size_t> column(Role role) const {
        return choices_.find(role, header_, width_, reader_.source());
    }
    [[nodiscard]] std::string name(std::size_t column) const {
        return column < header_.cells.size() ? header_.cells[column] : "categories";
    }
    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] std::size_t idColumn() const { return id_; }
    [[nodiscard]] std::string_view cell(std::size_t column) const { return reader_.cell(column); }

    [[nodiscard]] Text withSkipped(const Text& note) const {
        return skipped_ == 0 ? note : Text::tr("%1 Bad rows skipped: %2.").with(note, skipped_);
    }

    /// Calls `describe(entity)` for each row, and returns how many of the ids known before were among them.
    template <typename Describe>
    std::size_t read(Interner& ids, Describe describe) {
        const Index known = ids.size();
        std::set<Index> matched;
        while (reader_.next()) {
            if (reader_.line() <= header_.line || repeatsHeader(reader_.cells(), header_) ||
                cell(id_).empty()) {
                continue;
            }
            if (reader_.width() < width_ || (reader_.cells().size() > width_ && header_.line > 0)) {
                if (skipBadRows_) {
                    ++skipped_;
                    continue;
                }
                throw reader_.error(
                    Text::tr("this row has %1 columns, and the table has %2.").with(reader_.width(), width_));
            }
            const Index entity = ids.intern(cell(id_));
            describe(entity);
            if (entity < known) {
                matched.insert(entity);
            }
        }
        if (matched.empty() && known > 0) {
            throw reader_.source().error(
                Text::tr("none of its ids occurs in the data. Is this the right file?"));
        }
        return matched.size();
    }

private:
    DelimitedReader reader_;
    ColumnChoices choices_;
    bool skipBadRows_;
    Record header_;
    std::size_t width_ = 0;
    std::size_t id_ = 0;
    std::size_t skipped_ = 0;
};

} // namespace

void addLabels(EntitiesBuilder& entities, std::size_t attribute, Index entity, std::string_view cell) {
    const bool barred = cell.find('|') != std::string_view::npos;
    for (const std::string_view label : splitAtAny(cell, barred ? "|" : ",;")) {
        if (!isMissing(label) && label != "unknown" && label != "(no genres listed)") {
            entities.addLabel(attribute, entity, label);
        }
    }
}

void addDecade(EntitiesBuilder& items, Index item, std::string_view title) {
    constexpr std::size_t length = std::string_view("(1995)").size();
    const std::string_view end = title.substr(title.size() - std::min(title.size(), length));
    if (end.size() == length && end.front() == '(' && end.back() == ')' &&
        std::ranges::all_of(end.substr(1, 4), isDigit)) {
        items.addLabel(items.attribute("decade"), item, std::string(end.substr(1, 3)) + "0s");
    }
}

Text readItemFile(const Source& source, const ImportOptions& options, EntitiesBuilder& items,
                  const Job& job) {
    const ColumnChoices choices(options.itemColumns,
                                {{"id", Role::Id},
                                 {"title", Role::Title},
                                 {"categories", Role::Categories},
                                 {"text", Role::Description}},
                                "--item-columns");
    AttributeTable table(source, options, choices, Role::Item, job);
    const std::optional<std::size_t> title = table.column(Role::Title);
    const std::optional<std::size_t> text = table.column(Role::Description);
    const std::optional<std::size_t> categories = table.column(Role::Categories);

    // The categories come first, since taste is measured in the first attribute.
    std::vector<std::pair<std::size_t, std::size_t>> labelColumns;
    if (categories) {
        labelColumns.emplace_back(*categories, items.attribute(table.name(*categories)));
        for (std::size_t column = 0; column < table.width(); ++column) {
            if (column != categories && table.name(column) != table.name(*categories) &&
                nameFit(table.name(column), Role::Categories) > 0) {
                labelColumns.emplace_back(column, items.attribute(table.name(column)));
            }
        }
    }
    const Index known = items.ids.size();
    const std::size_t matched = table.read(items.ids, [&](Index item) {
        for (const auto& [column, attribute] : labelColumns) {
            addLabels(items, attribute, item, table.cell(column));
        }
        if (title) {
            items.setTitle(item, table.cell(*title));
        }
        if (title && categories) {
            addDecade(items, item, table.cell(*title));
        }
        if (text) {
            items.setText(item, table.cell(*text));
        }
    });
    return table.withSkipped(
        (categories
             ? Text::tr("%1 describes %2 of the %3 items.")
             : Text::tr("%1 describes %2 of the %3 items. No column is named like categories or genres; name "
                        "one with --item-columns categories=NAME."))
            .with(source.fileName(), matched, known));
}

Text readUserFile(const Source& source, const ImportOptions& options, EntitiesBuilder& users,
                  const Job& job) {
    AttributeTable table(source, options, ColumnChoices("", {{"id", Role::Id}}, "--users"), Role::User, job);
    const Index known = users.ids.size();
    const std::size_t matched = table.read(users.ids, [&](Index user) {
        for (std::size_t column = 0; column < table.width(); ++column) {
            if (column != table.idColumn() && !table.name(column).empty() && !isMissing(table.cell(column))) {
                users.addLabel(users.attribute(table.name(column)), user, table.cell(column));
            }
        }
    });
    return table.withSkipped(
        Text::tr("%1 describes %2 of the %3 users.").with(source.fileName(), matched, known));
}

} // namespace recscope
