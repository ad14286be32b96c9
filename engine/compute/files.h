#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace recscope {

/// Takes the next bytes of a file.
using ByteSink = std::function<void(std::string_view)>;

/// Writes all that `write` gives, or throws and leaves any earlier file whole.
void saveFile(const std::filesystem::path& path, const std::function<void(const ByteSink&)>& write);
void saveFile(const std::filesystem::path& path, std::string_view bytes);

/// With any that it is in. Throws Error unless it can then be written to.
void makeFolder(const std::filesystem::path& folder);

/// Deleting it loses only time.
std::filesystem::path cacheFolder();
/// Where unsaved studies wait, in case the program ends without warning.
std::filesystem::path recoveryFolder();

} // namespace recscope
