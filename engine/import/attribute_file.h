#pragma once

#include "engine/data/dataset_builder.h"
#include "engine/import/table_reader.h"

namespace recscope {

enum class Quoting { Usual, TabsWithoutQuotes };

/// The column's name without a type such as RecBole's `:token`, or else its number.
std::string attributeName(const Record& header, std::size_t column);

/// Reads a table of items with a header: an id, and any of a title, a text and columns of labels.
/// Returns a note on how many of the items already in `items` it describes. Throws Error if that is none.
Text readItemFile(const Source& source, const ImportOptions& options, EntitiesBuilder& items, const Job& job,
                  Quoting quoting = Quoting::Usual);

/// Whether the table describes items and is no log: it has titles or descriptions, no users, and a row for
/// each id.
bool describesOnlyItems(const Source& source, const ImportOptions& options, const Job& job);

/// The same for users. Every column but the id is an attribute.
Text readUserFile(const Source& source, const ImportOptions& options, EntitiesBuilder& users, const Job& job);

/// Adds the labels of a cell such as `Comedy|Drama` or `['Comedy', 'Drama']`, leaving out MovieLens's words
/// for "none".
void addLabels(EntitiesBuilder& entities, std::size_t attribute, Index entity, std::string_view cell);

/// Gives a film the attribute `decade`, if its title ends in a year as MovieLens writes it.
void addDecade(EntitiesBuilder& items, Index item, std::string_view title);

} // namespace recscope
