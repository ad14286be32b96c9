#pragma once

#include "engine/data/filters.h"
#include "engine/settings/parameter.h"

namespace recscope {

inline constexpr Range userShareRange{0.0001, 1};

enum class DateBound { Since, Until };

/// Reads a date, with or without a time of day. A bare date takes in its whole day. Throws UsageError.
Time parseDateBound(std::string_view text, DateBound bound);
/// As `parseDateBound` reads it. Empty for no bound.
std::string dateBoundText(std::optional<Time> time, DateBound bound);

/// The options of the command line that give these filters, each with its value.
std::vector<std::pair<std::string, std::string>> filterOptions(const Filters& filters);

} // namespace recscope
