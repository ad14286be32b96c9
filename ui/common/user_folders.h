#pragma once

#include "engine/compute/result_store.h"

#include <memory>

namespace recscope::ui {

/// Where the user's results are cached. Deleting it loses only time.
std::filesystem::path resultsFolder();
std::filesystem::path downloadsFolder();
/// Where unsaved studies wait, in case the program ends without warning.
std::filesystem::path recoveryFolder();

/// For this build of the program. It trims the folder to its budget.
std::shared_ptr<const ResultStore> openResultStore(const std::filesystem::path& folder = resultsFolder());

} // namespace recscope::ui
