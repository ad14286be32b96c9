#pragma once

#include "engine/import/table_reader.h"

#include <functional>

namespace recscope {

/// How to turn each line of a file into the interactions that it holds.
struct Unfolding {
    using Rows = std::vector<std::vector<std::string>>;

    /// The names of the columns that come out. Empty to find their roles by their values.
    std::vector<std::string> names;
    /// The lines above it are left out.
    std::size_t firstLine = 1;
    /// Adds the rows of the line that the reader is at. Gives the line's fault instead, if it has one.
    std::function<std::optional<Text>(const TableReader&, Rows&)> unfold;
    Text note;
    Layout layout = Layout::Rows;
};

/// Shows `lines` as a table with a row for each interaction.
std::unique_ptr<TableReader> unfolded(std::unique_ptr<TableReader> lines, Unfolding unfolding);

/// How strongly a file's first lines suggest a layout.
enum class Likeness { No, Likely, Certain };

} // namespace recscope
