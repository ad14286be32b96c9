#pragma once

#include "engine/metrics/resampling.h"
#include "engine/settings/settings.h"

#include <nlohmann/json.hpp>

#include <optional>

namespace recscope::app {

using Json = nlohmann::ordered_json;

template <typename T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

inline Json intervalJson(const std::optional<Interval>& interval) {
    return interval ? Json::array({interval->low, interval->high}) : Json();
}

/// A flag as a boolean, a choice as its word, and a count as an integer.
Json valueJson(const Parameter& parameter, double value);
Json settingsJson(const Settings& settings);

/// Indented unless `compact`, and without a line end.
std::string jsonText(const Json& json, bool compact = false);

} // namespace recscope::app
