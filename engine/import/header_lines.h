#pragma once

#include "engine/import/table_reader.h"

#include <functional>

// What programs write above the rows of a table, beside the names of its columns.

namespace recscope {

/// Fewer rows may count up by chance.
inline constexpr std::size_t rowsThatShowAnIndex = 10;

using Records = std::span<const Record>;

/// A rating or a time, which a column's name is not.
bool isValue(std::string_view cell);

/// Whether at least half of the cells in this column that are not missing pass. One bad cell is an error
/// later on.
bool mostPass(Records records, std::size_t column, const std::function<bool(std::string_view)>& test);

/// Whether the first cells go up by one from each record to the next.
bool countsRows(Records records);
/// Whether each record has a cell in this column that no other has.
bool cellsDiffer(Records records, std::size_t column);

Records withoutComments(Records records, const TableForm& form);

/// Of names such as `V1, V2, V3` or `0, 1, 2`, what stands before the number.
std::optional<std::string_view> numberedStem(std::span<const std::string> names);

/// What pandas and R write above the numbers of the rows.
bool namesIndex(std::string_view name);

/// Whether the first record is what pandas, R or Spark write for columns that have no names.
bool startsWithPlaceholders(Records records, const TableForm& form);

/// Leaves out the types and flags that Orange and others put under a header.
Records withoutTypeLines(Records rows);

/// The entries of a Matrix Market file, or nothing for any other. Throws Error for one that does not list
/// every entry with its row and its column.
std::optional<Records> matrixMarketEntries(Records records, const Source& source);

} // namespace recscope
