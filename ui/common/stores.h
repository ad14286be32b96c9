#pragma once

#include "engine/compute/result_store.h"
#include "ui/common/user_folders.h"

namespace recscope::ui {

/// For this build of the program. It trims the folder to its budget.
std::shared_ptr<const ResultStore> openResultStore(const std::filesystem::path& folder = resultsFolder());

/// For shards, which may run on differing processors. Nothing in it is ever deleted.
std::shared_ptr<const ResultStore> openShardStore(const std::filesystem::path& folder,
                                                  ResultStore::Writing writing);

/// An earlier release kept plain copies of large data files in the user's cache.
void deleteCopiesOfData();

} // namespace recscope::ui
