#pragma once

#include "engine/compute/job.h"
#include "engine/data/dataset_builder.h"
#include "engine/import/import_options.h"
#include "engine/import/source.h"

#include <functional>

namespace recscope {

/// A published data set, whose item and user files come along with its rows.
struct KnownLayout {
    std::string name;
    /// Those of its other files that are there.
    std::vector<std::optional<Source>> files;
    /// Leaves out those for which the options name others.
    std::function<void(const ImportOptions&, DatasetBuilder&, const Job&)> readAttributes;
};

/// Finds a file by its name in the folder of the rows.
using SiblingFinder = std::function<std::optional<Source>(std::string_view name)>;

/// Whether the name says that, among a folder's files, this one has the rows.
bool isNamedAsRows(const Source& file);

/// Goes by the name of the file of rows, and of those beside it. `files` are its archive's, if it is in one.
/// Throws Error for a file of a layout that is not its rows.
std::optional<KnownLayout> findKnownLayout(const Source& rows, const std::vector<Source>& files);

std::optional<KnownLayout> findMovieLens(const Source& ratings, const SiblingFinder& beside);

std::filesystem::path folderOf(const Source& source);

} // namespace recscope
