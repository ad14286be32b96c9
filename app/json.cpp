#include "app/json.h"

namespace recscope::app {

Json valueJson(const Parameter& parameter, double value) {
    // Such a value stands for no number that anyone could have set.
    if (isSpecial(parameter, value) && value == parameter.initial && !parameter.special->word.empty()) {
        return parameter.special->word;
    }
    switch (parameter.type) {
    case ParameterType::Flag:
        return value != 0;
    case ParameterType::Choice:
        return valueText(parameter, value);
    case ParameterType::Count:
        return static_cast<std::int64_t>(value);
    case ParameterType::Number:
        break;
    }
    return value;
}

Json settingsJson(const Settings& settings) {
    Json json = Json::object();
    if (settings.description().takesFile) {
        json["file"] = settings.file().string();
    }
    if (const std::optional<NamesParameter>& names = settings.description().names) {
        json[names->key] = settings.names().empty() ? Json() : Json(settings.namesText());
    }
    for (const Parameter& parameter : settings.description().parameters) {
        json[parameter.key] = valueJson(parameter, settings.number(parameter.key));
    }
    return json;
}

std::string jsonText(const Json& json, bool compact) {
    // A file's name need not be UTF-8, and notes quote it.
    return json.dump(compact ? -1 : 2, ' ', false, Json::error_handler_t::replace);
}

} // namespace recscope::app
