#pragma once

#include "engine/import/column_names.h"

#include <functional>

namespace recscope {

/// Where the rows of a table of users and items start, and which column holds what.
struct RowLayout {
    /// Has no cells if the file has no header.
    Record header;
    std::size_t firstLine = 1;
    /// Whether the first column only numbers the rows, in a table whose columns have no names.
    bool hasIndex = false;
    /// Whether the time's column was chosen by its first values, and not by its name.
    bool timeIsGuessed = false;
    /// The first rows under the header.
    std::vector<Record> sample;
    /// For each column.
    std::vector<Role> roles;
    std::vector<Text> notes;
    /// Why the roles are ambiguous. Those that are certain are still set, for a preview.
    std::optional<Error> ambiguity;

    [[nodiscard]] std::size_t width() const { return roles.size(); }
    /// The first that has the role.
    [[nodiscard]] std::optional<std::size_t> column(Role role) const;
    /// The user's or, without one, the session's or the basket's.
    [[nodiscard]] std::optional<std::size_t> userColumn() const;
    /// `"rating"`, or `column 3` where there is no name.
    [[nodiscard]] Text columnName(std::size_t column) const;
    /// Whether its counts are units bought.
    [[nodiscard]] bool hasQuantities() const;
    /// Whether the reader is at a row, and not above the table or at a header.
    [[nodiscard]] bool isRow(const TableReader& reader) const;
    /// Whether at least half of the sample's cells in this column that are not missing pass.
    [[nodiscard]] bool mostly(std::size_t column, bool (*test)(std::string_view)) const;
    /// Whether any of them is not missing.
    [[nodiscard]] bool hasValues(std::size_t column) const;

    /// Throws Error if the column has a role already.
    void give(std::size_t column, Role role, const Source& source);
    /// Keeps the step's Error as the ambiguity, unless there is one already.
    void tryTo(const std::function<void()>& step);
};

/// Finds the header and the rows, and gives no column a role. Throws Error if there is no table.
RowLayout findTable(TableReader& reader, const ColumnChoices& choices, Header header);

} // namespace recscope
