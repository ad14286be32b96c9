#pragma once

#include "engine/compute/result_store.h"
#include "engine/import/import.h"

namespace recscope {

/// The smallest input that is worth caching, in bytes on disk.
inline constexpr std::uintmax_t largeInput = 16'000'000;

/// As `importDataset`, but through a binary copy in the store. The copy is found by the options and by every
/// byte of the files, so a stale one is never used.
std::shared_ptr<const Dataset> importThrough(const ResultStore& store, const ImportOptions& options,
                                             const Job& job, std::uintmax_t smallest = largeInput);

} // namespace recscope
