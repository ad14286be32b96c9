#pragma once

#include "engine/text/text.h"

#include <filesystem>
#include <optional>

namespace recscope {

/// The memory that a container or a batch scheduler allows this process, read below `root`. The largest size
/// if there is no limit.
std::size_t controlGroupLimit(const std::filesystem::path& root = "/");

/// Unless it was set: three quarters of the machine's memory, or of the process's or the container's limit if
/// that is less.
std::size_t memoryBudget();
/// Empty for the default.
void setMemoryBudget(std::optional<std::size_t> bytes);

/// Reads a size such as `2G`, `1.5 GiB` or `800MB`. A bare number is in gigabytes. Throws UsageError.
std::size_t parseMemorySize(std::string_view text);

/// Whether this many bytes are within the budget.
bool fitsInMemory(double bytes);

/// Throws Error unless they are. `subject` starts the sentence, and `wayOut` follows it.
void requireMemory(double bytes, const Text& subject, const Text& wayOut);

} // namespace recscope
