#include "engine/import/attribute_file.h"

#include "engine/import/cell_values.h"
#include "engine/import/column_names.h"
#include "engine/import/delimited_reader.h"
#include "engine/import/header_lines.h"
#include "engine/import/row_limits.h"
#include "engine/text/strings.h"

#include <algorithm>
#include <set>

namespace recscope {
namespace {

void addLabel(EntitiesBuilder& entities, std::size_t attribute, Index entity, std::string_view label) {
    if (!isMissing(label) && label != "unknown" && label != "(no genres listed)") {
        entities.addLabel(attribute, entity, label);
    }
}

std::unique_ptr<TableReader> openAttributes(const Source& source, const ImportOptions& options,
                                            Quoting quoting, const Job& job) {
    if (quoting == Quoting::TabsWithoutQuotes) {
        return std::make_unique<DelimitedReader>(source, options.encodingOr("UTF-8"), Dialect{"\t", false},
                                                 job);
    }
    // The delimiter and the sheet are those of the rows' file.
    return openTable(source, {.encoding = options.encoding}, job);
}

ColumnChoices itemColumnChoices(const ImportOptions& options) {
    return {options.itemColumns,
            {{"id", Role::Id},
             {"title", Role::Title},
             {"categories", Role::Categories},
             {"text", Role::Description}},
            "--item-columns"};
}

/// A table with a header and one row per user or item.
class AttributeTable {
public:
    AttributeTable(std::unique_ptr<TableReader> reader, const ImportOptions& options, ColumnChoices choices,
                   Role subject)
        : reader_(std::move(reader)), choices_(std::move(choices)), skipBadRows_(options.skipBadRows) {
        const std::vector<Record> preview = reader_->preview();
        const auto header = std::ranges::find_if(preview, [&](const Record& record) {
            return record.cells.size() > 1 &&
                   (choices_.names(record, Role::Id) || choices_.names(record, subject));
        });
        if (header == preview.end() && (preview.empty() || !choices_.has(Role::Id))) {
            throw reader_->source().error(
                preview.empty() ? 1 : preview.front().line, Text::tr("the header has no id column."),
                Text::tr(
                    "Name the column id or, for an item file, choose it as in --item-columns id=1,title=2."));
        }
        header_ = header == preview.end() ? Record{} : *header;
        sample_.assign(header == preview.end() ? preview.begin() : header + 1, preview.end());
        width_ = (header == preview.end() ? preview.front() : header_).cells.size();
        const std::optional<std::size_t> id = choices_.has(Role::Id) ? std::nullopt : column(subject);
        // A weak name such as "title" is the id only where there is no "id".
        const bool certain = id && nameFit(header_.cells[*id], subject) > weakFit;
        id_ = (certain ? id : column(Role::Id)).value_or(id.value_or(0));
    }

    [[nodiscard]] std::optional<std::size_t> column(Role role) const {
        return choices_.find(role, header_, width_, reader_->source());
    }
    [[nodiscard]] std::vector<std::size_t> labelColumns() const {
        std::vector<std::size_t> columns =
            choices_.findAll(Role::Categories, header_, width_, reader_->source());
        // Those that were chosen come first, and others that are named like labels follow.
        for (std::size_t column = 0; column < width_ && !columns.empty(); ++column) {
            if (std::ranges::count(columns, column) == 0 && nameFit(name(column), Role::Categories) > 0 &&
                hasName(column)) {
                columns.push_back(column);
            }
        }
        return columns;
    }
    [[nodiscard]] bool namesUser() const { return choices_.names(header_, Role::User); }
    [[nodiscard]] bool choseCategories() const { return choices_.has(Role::Categories); }
    [[nodiscard]] std::string name(std::size_t column) const { return attributeName(header_, column); }
    [[nodiscard]] bool hasName(std::size_t column) const {
        return column < header_.cells.size() && !header_.cells[column].empty();
    }
    /// RecBole separates the labels of such a column by spaces, but some of its data sets list them with
    /// commas.
    [[nodiscard]] bool isSequence(std::size_t column) const {
        return hasName(column) && header_.cells[column].ends_with(":token_seq") &&
               std::ranges::none_of(sample_,
                                    [&](const Record& row) {
                                        return column < row.cells.size() &&
                                               row.cells[column].find_first_of(",|") != std::string::npos;
                                    }) &&
               !mostPass(sample_, column, [](std::string_view cell) {
                   return cell.starts_with('\'') || cell.starts_with('[');
               });
    }
    /// The title's column, or else that of short descriptions, which are a shop's names for its products.
    [[nodiscard]] std::optional<std::size_t> titleColumn() const {
        const std::optional<std::size_t> title = column(Role::Title);
        const std::optional<std::size_t> text = column(Role::Description);
        const bool textIsTitle = !title && !choices_.has(Role::Title) && text && hasName(*text) &&
                                 isNamedDescription(name(*text)) && mostPass(sample_, *text, couldBeTitle);
        return textIsTitle ? text : title;
    }
    /// Adds the names of the columns that are neither the id nor among `used`.
    [[nodiscard]] Text withUnused(const Text& note, const std::set<std::size_t>& used) const {
        std::vector<Text> unused;
        for (std::size_t column = 0; column < width_; ++column) {
            if (column != id_ && !used.contains(column)) {
                unused.push_back(columnName(header_, column));
            }
        }
        return unused.empty() ? note : Text::joined({note, notUsed(unused)}, " ");
    }
    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] std::size_t idColumn() const { return id_; }
    [[nodiscard]] std::string_view cell(std::size_t column) const { return reader_->cell(column); }

    [[nodiscard]] Text withSkipped(const Text& note) const {
        return skipped_ == 0 ? note : Text::tr("%1 Bad rows skipped: %2.").with(note, skipped_);
    }

    /// Calls `describe(entity)` for each row, and returns how many of the ids known before were among them.
    template <typename Describe>
    std::size_t read(
        EntitiesBuilder& entities, Describe describe,
        const std::function<bool()>& enough = [] { return false; }) {
        const Index known = entities.ids.size();
        std::set<Index> matched;
        while (!enough() && reader_->next()) {
            const Cells cells = reader_->cells();
            if (reader_->line() <= header_.line || repeatsHeader(cells, header_)) {
                continue;
            }
            if (const std::optional<Text> fault =
                    reader_->fault(header_.cells.empty() ? std::max(width_, cells.size()) : width_)) {
                if (!skipBadRows_) {
                    throw reader_->error(
                        *fault, Text::tr("Correct the row, or skip such rows with --skip-bad-rows."));
                }
                ++skipped_;
                continue;
            }
            if (isMissingId(cell(id_), false)) {
                continue;
            }
            const Index entity = entities.ids.intern(cell(id_));
            describe(entity);
            requireRoomForRows(entities.ids.size(), reader_->source(), entities.bytes());
            if (entity < known) {
                matched.insert(entity);
            }
        }
        if (matched.empty() && known > 0) {
            throw reader_->source().error(
                Text::tr("none of its ids occurs in the data. Is this the right file?"));
        }
        return matched.size();
    }

private:
    std::unique_ptr<TableReader> reader_;
    ColumnChoices choices_;
    bool skipBadRows_;
    Record header_;
    std::vector<Record> sample_;
    std::size_t width_ = 0;
    std::size_t id_ = 0;
    std::size_t skipped_ = 0;
};

/// The columns that hold nothing but 0 and 1, each of which is a label. Only the last row can tell which.
class FlagColumns {
public:
    explicit FlagColumns(const AttributeTable& table)
        : table_(table), marked_(table.width(), std::vector<Index>()) {}

    void read(Index item) {
        for (std::size_t column = 0; column < marked_.size(); ++column) {
            if (!marked_[column] || isMissing(table_.cell(column))) {
                continue;
            }
            if (const std::optional<float> value = parseRating(table_.cell(column)); value == 1) {
                marked_[column]->push_back(item);
            } else if (value != 0) {
                marked_[column].reset();
            }
        }
    }

    /// A single one, such as `in_stock`, is no set of categories. Returns the columns that it took.
    std::vector<std::size_t> addTo(EntitiesBuilder& items) const {
        std::vector<std::size_t> columns;
        for (std::size_t column = 0; column < marked_.size(); ++column) {
            if (marked_[column] && !marked_[column]->empty() && column != table_.idColumn() &&
                table_.hasName(column)) {
                columns.push_back(column);
            }
        }
        if (columns.size() < 2) {
            return {};
        }
        for (const std::size_t column : columns) {
            for (const Index item : *marked_[column]) {
                addLabel(items, items.attribute("categories"), item, table_.name(column));
            }
        }
        return columns;
    }

private:
    const AttributeTable& table_;
    /// Empty for a column that holds something else.
    std::vector<std::optional<std::vector<Index>>> marked_;
};

Text itemsNote(const Source& source, std::size_t matched, std::size_t known, std::size_t all,
               bool hasLabels) {
    if (known == 0) {
        return Text::tr("%1 describes %2 items, and there are no interactions yet.")
            .with(source.fileName(), all);
    }
    return (hasLabels ? Text::tr("%1 describes %2 of the %3 items.")
                      : Text::tr("%1 describes %2 of the %3 items. It has no column with a name such as "
                                 "categories or genres."))
        .with(source.fileName(), matched, known);
}

} // namespace

std::string attributeName(const Record& header, std::size_t column) {
    std::string name = column < header.cells.size() ? header.cells[column] : "";
    for (const std::string_view type : {":token", ":token_seq", ":float"}) {
        name.resize(name.size() - (name.ends_with(type) ? type.size() : 0));
    }
    return name.empty() ? "column " + std::to_string(column + 1) : name;
}

void addLabels(EntitiesBuilder& entities, std::size_t attribute, Index entity, std::string_view cell) {
    const bool barred = cell.find('|') != std::string_view::npos;
    for (const std::string_view label : listedIn(cell, barred ? "|" : ",;")) {
        addLabel(entities, attribute, entity, label);
    }
}

void addDecade(EntitiesBuilder& items, Index item, std::string_view title) {
    constexpr std::size_t length = std::string_view("(1995)").size();
    const std::string_view end = title.substr(title.size() - std::min(title.size(), length));
    if (end.size() == length && end.front() == '(' && end.back() == ')' &&
        std::ranges::all_of(end.substr(1, 4), isDigit)) {
        items.addLabel(items.attribute(decadeAttribute), item, std::string(end.substr(1, 3)) + "0s");
    }
}

Text readItemFile(const Source& source, const ImportOptions& options, EntitiesBuilder& items, const Job& job,
                  Quoting quoting) {
    AttributeTable table(openAttributes(source, options, quoting, job), options, itemColumnChoices(options),
                         Role::Item);
    const std::optional<std::size_t> title = table.titleColumn();
    const std::optional<std::size_t> text = table.column(Role::Description);
    // The categories come first, since taste is measured in the first attribute.
    std::vector<std::tuple<std::size_t, std::size_t, const char*>> labelColumns;
    std::set<std::size_t> used{title.value_or(table.idColumn()), text.value_or(table.idColumn())};
    for (const std::size_t column : table.labelColumns()) {
        labelColumns.emplace_back(column,
                                  items.attribute(table.hasName(column) ? table.name(column) : "categories"),
                                  table.isSequence(column) ? " " : "");
        used.insert(column);
    }
    const bool seeksFlags = labelColumns.empty() && !table.choseCategories();
    FlagColumns flags(table);
    const Index known = items.ids.size();
    const std::size_t matched = table.read(items, [&](Index item) {
        for (const auto& [column, attribute, separator] : labelColumns) {
            for (const std::string_view labels : splitAtAny(table.cell(column), separator)) {
                addLabels(items, attribute, item, labels);
            }
        }
        if (seeksFlags) {
            flags.read(item);
        }
        if (title && !table.cell(*title).empty()) {
            items.setTitle(item, table.cell(*title));
        }
        if (title && !labelColumns.empty()) {
            addDecade(items, item, table.cell(*title));
        }
        if (text) {
            items.setText(item, table.cell(*text));
        }
    });
    const std::vector<std::size_t> flagged = flags.addTo(items);
    used.insert(flagged.begin(), flagged.end());
    return table.withSkipped(table.withUnused(
        itemsNote(source, matched, known, items.ids.size(), !flagged.empty() || !seeksFlags), used));
}

bool describesOnlyItems(const Source& source, const ImportOptions& options, const Job& job) {
    // In a log whose users go by an unknown name, the items repeat.
    EntitiesBuilder items;
    std::size_t rows = 0;
    const auto repeats = [&] { return 20 * (rows - items.ids.size()) > rows; };
    try {
        AttributeTable table(openAttributes(source, options, Quoting::Usual, job), options,
                             itemColumnChoices(options), Role::Item);
        const bool titled = table.column(Role::Title).value_or(table.idColumn()) != table.idColumn();
        if (!table.namesUser() && (titled || table.column(Role::Description))) {
            table.read(
                items, [&](Index) { ++rows; }, [&] { return rows > 1000 && repeats(); });
        }
    } catch (const Error&) {
        // The rows so far decide, and reading it as what it is then names the fault.
    }
    return rows > 1 && !repeats();
}

Text readUserFile(const Source& source, const ImportOptions& options, EntitiesBuilder& users,
                  const Job& job) {
    AttributeTable table(openAttributes(source, options, Quoting::Usual, job), options,
                         ColumnChoices("", {{"id", Role::Id}}, "--users"), Role::User);
    const Index known = users.ids.size();
    const std::size_t matched = table.read(users, [&](Index user) {
        for (std::size_t column = 0; column < table.width(); ++column) {
            if (column != table.idColumn() && table.hasName(column) && !isMissing(table.cell(column))) {
                users.addLabel(users.attribute(table.name(column)), user, table.cell(column));
            }
        }
    });
    return table.withSkipped(
        Text::tr("%1 describes %2 of the %3 users.").with(source.fileName(), matched, known));
}

} // namespace recscope
