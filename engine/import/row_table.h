#pragma once

#include "engine/import/row_layout.h"

namespace recscope {

/// A file of interactions in any layout, as a table with a row for each.
class RowTable {
public:
    /// Takes the layout that is given, or that the file certainly has.
    RowTable(const Source& source, const ImportOptions& options, const Job& job,
             Reading reading = Reading::Whole);

    [[nodiscard]] TableReader& reader() const { return *reader_; }
    [[nodiscard]] bool needsLayout() const { return ambiguity_.has_value(); }
    /// Finds the header, the rows and the role of each column. Throws Error if there is no table.
    [[nodiscard]] RowLayout findLayout() const;

private:
    [[nodiscard]] std::vector<std::size_t> findEmptyColumns(const RowLayout& layout) const;

    Source source_;
    ImportOptions options_;
    Job job_;
    Reading reading_;
    std::unique_ptr<TableReader> reader_;
    /// That the file seems to have another layout.
    std::optional<Error> ambiguity_;
};

} // namespace recscope
