#include "engine/import/row_table.h"

#include "engine/import/cell_values.h"
#include "engine/import/id_columns.h"
#include "engine/import/list_lines.h"
#include "engine/import/matrix_lines.h"
#include "engine/import/row_roles.h"

namespace recscope {
namespace {

ColumnChoices rowChoices(const ImportOptions& options) {
    std::vector keys(rowRoleKeys().begin(), rowRoleKeys().end());
    keys.push_back({"quantity", Role::Count});
    return {options.columns, std::move(keys), "--columns"};
}

std::pair<Layout, Likeness> guessLayout(Records lines, const ImportOptions& options) {
    const ColumnChoices choices = rowChoices(options);
    const bool isSettled =
        lines.empty() || choices.has(Role::User) || choices.has(Role::Item) ||
        std::ranges::any_of(lines, [&](const Record& line) {
            return line.cells.size() > 2 && choices.namesUser(line) && choices.names(line, Role::Item);
        });
    if (isSettled) {
        return {Layout::Rows, Likeness::No};
    }
    if (const Likeness likeness = MatrixLines(lines, options.header).likeness(); likeness != Likeness::No) {
        return {Layout::Matrix, likeness};
    }
    const ListLines lists(lines, options.header);
    return {lists.likelyLayout(), lists.likeness()};
}

Error seemsToHave(Layout layout, const Source& source) {
    const Text hint = Text::tr("If so, give --layout %1.")
                          .with(fieldNamed(importFields(), "layout").text(toFieldValue(layout)));
    if (layout == Layout::Matrix) {
        return source.error(
            Text::tr("this looks like a matrix, with a row for each user and a column for each item."), hint);
    }
    return source.error(
        layout == Layout::UserPerLine
            ? Text::tr("each line seems to contain a user id followed by all of that user's items.")
            : Text::tr("each line seems to contain a basket of items, with no user id."),
        hint);
}

} // namespace

RowTable::RowTable(const Source& source, const ImportOptions& options, const Job& job, Reading reading)
    : source_(source),
      options_(options),
      job_(job),
      reading_(reading),
      reader_(openTable(source, options, job, reading)) {
    Layout layout = options.layout;
    if (layout != Layout::Rows) {
        reader_->liftColumnLimit();
    }
    const std::vector<Record> preview = reader_->preview();
    const Records lines = withoutComments(preview, reader_->form());
    if (layout == Layout::Rows) {
        if (std::optional<Unfolding> blocks = itemBlocksIn(lines)) {
            reader_ = unfolded(std::move(reader_), std::move(*blocks));
            return;
        }
        const auto [likely, likeness] = guessLayout(lines, options);
        if (likeness == Likeness::Likely) {
            ambiguity_ = seemsToHave(likely, source);
        }
        if (likeness != Likeness::Certain) {
            return;
        }
        layout = likely;
        reader_->liftColumnLimit();
    }
    Unfolding unfolding = layout == Layout::Matrix
                              ? MatrixLines(lines, options.header).unfolding(options.unrated)
                              : ListLines(lines, options.header).unfolding(layout, source);
    reader_ = unfolded(std::move(reader_), std::move(unfolding));
}

/// Of those named like an id, the rating or the time. The first rows may all be guests', so it reads on until
/// each has a value.
std::vector<std::size_t> RowTable::findEmptyColumns(const RowLayout& layout) const {
    std::vector<std::size_t> empty;
    for (std::size_t column = 0; column < layout.header.cells.size() && !layout.sample.empty(); ++column) {
        const auto fits = [&](Role role) { return nameFit(layout.header.cells[column], role) > 0; };
        if (!layout.hasValues(column) &&
            std::ranges::any_of(std::array{Role::User, Role::Item, Role::Rating, Role::Timestamp}, fits)) {
            empty.push_back(column);
        }
    }
    if (empty.empty() || reader_->form().layout != Layout::Rows) {
        return {};
    }
    const std::unique_ptr<TableReader> whole = openTable(source_, options_, job_, reading_);
    while (!empty.empty() && whole->next()) {
        if (layout.isRow(*whole)) {
            std::erase_if(empty, [&](std::size_t column) { return !isMissing(whole->cell(column)); });
        }
    }
    return empty;
}

RowLayout RowTable::findLayout() const {
    ColumnChoices choices = rowChoices(options_);
    RowLayout layout;
    try {
        layout = findTable(*reader_, choices, options_.header);
    } catch (const Error& error) {
        throw ambiguity_.value_or(error);
    }
    layout.ambiguity = ambiguity_;
    choices.emptyColumns = findEmptyColumns(layout);
    findIdColumns(layout, choices, reader_->source());
    findOtherRoles(layout, choices, reader_->source());
    if (reader_->form().layout == Layout::Rows || !choices.empty()) {
        noteRoles(layout);
    }
    return layout;
}

} // namespace recscope
