#pragma once

#include "engine/compute/job.h"
#include "engine/compute/result_store.h"
#include "engine/data/dataset.h"
#include "engine/import/import_options.h"
#include "ui/common/user_folders.h"

namespace recscope::ui {

/// For this build of the program. It trims the folder to its budget.
std::shared_ptr<const ResultStore> openResultStore(const std::filesystem::path& folder = resultsFolder());

/// For shards, which may run on differing processors. Nothing in it is ever deleted.
std::shared_ptr<const ResultStore> openShardStore(const std::filesystem::path& folder,
                                                  ResultStore::Writing writing);

/// Imports through the user's cache of large data sets.
std::shared_ptr<const Dataset> openDataset(const ImportOptions& options, const Job& job);

} // namespace recscope::ui
