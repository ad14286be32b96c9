#pragma once

#include "engine/import/column_names.h"

namespace recscope {

/// Where the rows of an interaction file start, and which column holds what.
struct RowLayout {
    /// Has no cells if the file has no header.
    Record header;
    std::size_t firstLine = 1;
    std::size_t width = 0;
    std::size_t user = 0;
    std::size_t item = 1;
    std::optional<std::size_t> rating;
    /// The rating's column has a name such as `clicked`.
    bool namedAsVerdict = false;
    std::optional<std::size_t> time;
    std::vector<Text> notes;

    /// `"rating"`, or `column 3` where there is no name.
    [[nodiscard]] Text columnName(std::size_t column) const;
};

/// `columns` is as for `--columns`. Throws Error where the file can be read in two ways, or in none.
RowLayout findRowLayout(const DelimitedReader& reader, std::string_view columns);

} // namespace recscope
