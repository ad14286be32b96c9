#pragma once

#include <filesystem>

namespace recscope::ui {

/// Where the user's results are cached. Deleting it loses only time.
std::filesystem::path resultsFolder();
std::filesystem::path downloadsFolder();
/// Where unsaved studies wait, in case the program ends without warning.
std::filesystem::path recoveryFolder();

} // namespace recscope::ui
