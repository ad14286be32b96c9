#include "engine/import/row_attributes.h"

#include "engine/import/attribute_file.h"

#include <algorithm>

namespace recscope {
namespace {

/// How one column's cells differ between the rows of an item.
struct CellsOfItem {
    std::optional<Index> firstRow;
    bool varies = false;
    bool hasSeveralUsers = false;
};

std::vector<CellsOfItem> cellsByItem(std::span<const Index> cellOfRow, const RawRows& rows, Index count) {
    std::vector<CellsOfItem> items(count);
    for (Index row = 0; row < rows.size(); ++row) {
        CellsOfItem& item = items[rows.items[row]];
        const Index first = item.firstRow.value_or(row);
        item = {first, item.varies || cellOfRow[row] != cellOfRow[first],
                item.hasSeveralUsers || rows.users[row] != rows.users[first]};
    }
    return items;
}

/// A shop's category is the same whoever buys the item, but for a few corrections. Users' tags are not.
bool isConstantOverUsers(std::span<const CellsOfItem> items) {
    const auto varying = std::ranges::count_if(
        items, [](const CellsOfItem& item) { return item.hasSeveralUsers && item.varies; });
    return 10 * varying < std::ranges::count(items, true, &CellsOfItem::hasSeveralUsers);
}

} // namespace

RowAttributes::RowAttributes(const RowLayout& layout, EntitiesBuilder& items)
    : layout_(layout), items_(items), titleColumn_(layout.column(Role::Title)) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < layout.width(); ++column) {
        if (layout.roles[column] == Role::Categories) {
            columns.push_back(column);
        }
    }
    const auto nameOf = [&](std::size_t column) { return attributeName(layout.header, column); };
    // Taste is measured in the first, and a category serves better than a brand.
    std::ranges::stable_sort(columns, std::greater<>(),
                             [&](std::size_t column) { return nameFit(nameOf(column), Role::Categories); });
    for (const std::size_t column : columns) {
        labels_.push_back({column, items.attribute(nameOf(column), EntitiesBuilder::Rank::Last)});
    }
}

void RowAttributes::read(const TableReader& reader, Index item) {
    for (Labels& labels : labels_) {
        labels.cellOfRow.push_back(labels.cells.intern(reader.cell(labels.column)));
    }
    const std::string_view title = titleColumn_ ? reader.cell(*titleColumn_) : "";
    if (title.empty()) {
        return;
    }
    titles_.resize(items_.ids.size());
    hasSeveralTitles_.resize(titles_.size());
    hasSeveralRows_.resize(titles_.size());
    std::string& kept = titles_[item];
    hasSeveralRows_[item] = !kept.empty();
    hasSeveralTitles_[item] = hasSeveralTitles_[item] || (!kept.empty() && kept != title);
    if (kept.empty() || title < kept) {
        titleBytes_ += 3 * (title.size() - kept.size());
        kept = title;
    }
}

std::size_t RowAttributes::bytes() const {
    std::size_t bytes = titleBytes_;
    for (const Labels& labels : labels_) {
        bytes += labels.cells.bytes() + bytesOf(labels.cellOfRow);
    }
    return bytes;
}

void RowAttributes::addLabelsOf(const Labels& labels, const RawRows& rows, bool isTestFile) {
    using enum LabelOrigin::Kind;
    const std::vector<CellsOfItem> items = cellsByItem(labels.cellOfRow, rows, items_.ids.size());
    const bool describesItems = isConstantOverUsers(items);
    for (Index row = 0; row < rows.size(); ++row) {
        const Index item = rows.items[row];
        LabelOrigin origin{isTestFile ? Outside : Interaction, rows.users[row], rows.times[row]};
        if (describesItems && !items[item].varies) {
            if (items[item].firstRow != row) {
                continue;
            }
            origin = {isTestFile ? Outside : Catalogue};
        }
        items_.addLabelsFrom(origin, labels.attribute, [&] {
            addLabels(items_, labels.attribute, item, labels.cells.text(labels.cellOfRow[row]));
        });
    }
}

Text RowAttributes::finish(const RawRows& rows, bool isTestFile) {
    for (const Labels& labels : labels_) {
        addLabelsOf(labels, rows, isTestFile);
    }
    const auto marked = [](const std::vector<bool>& marks) {
        return std::count(marks.begin(), marks.end(), true);
    };
    // In a file of reviews, the title is each review's own.
    if (2 * marked(hasSeveralTitles_) > marked(hasSeveralRows_)) {
        return Text::tr("%1 differs between rows of the same item, so it was not used as the title.")
            .with(layout_.columnName(*titleColumn_));
    }
    for (Index item = 0; item < titles_.size(); ++item) {
        if (!titles_[item].empty()) {
            items_.setTitle(item, titles_[item]);
        }
    }
    return {};
}

} // namespace recscope
