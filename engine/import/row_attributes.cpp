#include "engine/import/row_attributes.h"

#include "engine/import/attribute_file.h"

#include <algorithm>

namespace recscope {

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
        const std::string_view cell = reader.cell(labels.column);
        labels.hashes.resize(items_.ids.size());
        if (const std::size_t hash = std::hash<std::string_view>()(cell);
            !cell.empty() && std::exchange(labels.hashes[item], hash) != hash) {
            addLabels(items_, labels.attribute, item, cell);
        }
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

Text RowAttributes::finish() {
    const auto marked = [](const std::vector<bool>& marks) {
        return std::count(marks.begin(), marks.end(), true);
    };
    // In a file of reviews, the title is each review's own.
    if (2 * marked(hasSeveralTitles_) > marked(hasSeveralRows_)) {
        return Text::tr("%1 changes from row to row of one item, so it gives no titles after all.")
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
