#pragma once

#include "engine/data/dataset_builder.h"
#include "engine/import/row_layout.h"

namespace recscope {

/// Collects what an interaction file's own columns say of its items.
class RowAttributes {
public:
    RowAttributes(const RowLayout& layout, EntitiesBuilder& items);

    /// For each row that is kept.
    void read(const TableReader& reader, Index item);
    /// Returns a note, which may be empty.
    Text finish(const RawRows& rows, bool isTestFile);

    [[nodiscard]] std::size_t bytes() const;

private:
    struct Labels {
        std::size_t column = 0;
        std::size_t attribute = 0;
        Interner cells;
        std::vector<Index> cellOfRow;
    };

    void addLabelsOf(const Labels& labels, const RawRows& rows, bool isTestFile);

    const RowLayout& layout_;
    EntitiesBuilder& items_;
    std::vector<Labels> labels_;
    std::optional<std::size_t> titleColumn_;
    /// Of several for one item, the first in the alphabet, so that the order of the rows does not matter.
    std::vector<std::string> titles_;
    std::vector<bool> hasSeveralTitles_;
    std::vector<bool> hasSeveralRows_;
    std::size_t titleBytes_ = 0;
};

} // namespace recscope
