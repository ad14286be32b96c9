#pragma once

#include "engine/import/dataset_cache.h"

#include <memory>

namespace recscope::ui {

/// Where the user's results are cached. Deleting it loses only time.
std::filesystem::path resultsFolder();
std::filesystem::path downloadsFolder();
/// Where unsaved studies wait, in case the program ends without warning.
std::filesystem::path recoveryFolder();

/// For this build of the program. It trims the folder to its budget.
std::shared_ptr<const ResultStore> openResultStore(const std::filesystem::path& folder = resultsFolder());

/// For shards, which may run on differing processors. Nothing in it is ever deleted.
std::shared_ptr<const ResultStore> openShardStore(const std::filesystem::path& folder,
                                                  ResultStore::Writing writing);

/// Imports through the user's cache of large data sets.
std::shared_ptr<const Dataset> openDataset(const ImportOptions& options, const Job& job);

} // namespace recscope::ui
