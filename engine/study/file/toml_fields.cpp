#include "engine/study/file/toml_fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace recscope {
namespace {

std::optional<double> numberIn(const toml::node& node) {
    if (const auto* whole = node.as_integer()) {
        return static_cast<double>(whole->get());
    }
    return node.value_exact<double>();
}

} // namespace

const toml::node* TomlFields::take(std::string_view key) {
    asked_.emplace_back(key);
    return table_ != nullptr ? table_->get(key) : nullptr;
}

std::vector<std::string> TomlFields::keys() const {
    std::vector<std::string> all;
    if (table_ != nullptr) {
        for (const auto& [key, value] : *table_) {
            all.emplace_back(key.str());
        }
    }
    return all;
}

void TomlFields::refuse(std::string_view key, const Text& cause) const {
    if (table_ == nullptr) {
        throw Error(cause);
    }
    const toml::node* node = table_->get(key);
    throw Error(Text::tr("line %1: %2").with((node != nullptr ? node : table_)->source().begin.line, cause));
}

void TomlFields::finish() const {
    for (const std::string& key : keys()) {
        if (std::ranges::count(asked_, key) == 0) {
            refuse(key, Text::tr("\"%1\" is not known here. Allowed: %2.").with(key, commaSeparated(asked_)));
        }
    }
}

std::optional<std::string> TomlFields::text(std::string_view key) {
    const toml::node* node = take(key);
    if (node != nullptr && !node->is_string()) {
        refuse(key, Text::tr("%1 must be text in quotes.").with(key));
    }
    return node != nullptr ? node->value<std::string>() : std::nullopt;
}

std::optional<bool> TomlFields::flag(std::string_view key) {
    const toml::node* node = take(key);
    if (node != nullptr && !node->is_boolean()) {
        refuse(key, Text::tr("%1 must be true or false.").with(key));
    }
    return node != nullptr ? node->value<bool>() : std::nullopt;
}

std::optional<double> TomlFields::number(std::string_view key, Range allowed) {
    const toml::node* node = take(key);
    const std::optional<double> value = node != nullptr ? numberIn(*node) : std::nullopt;
    if (node != nullptr && (!value || std::isnan(*value) || *value < allowed.low || *value > allowed.high)) {
        refuse(key, Text::tr("%1 must be %2.").with(key, allowedValues({.allowed = allowed})));
    }
    return value;
}

std::optional<std::size_t> TomlFields::count(std::string_view key, Range allowed) {
    const toml::node* node = take(key);
    const Parameter whole{.type = ParameterType::Count, .allowed = allowed};
    const std::optional<double> value = node != nullptr ? numberIn(*node) : std::nullopt;
    if (node != nullptr && (!value || !allows(whole, *value))) {
        refuse(key, Text::tr("%1 must be %2.").with(key, allowedValues(whole)));
    }
    return value ? std::optional(static_cast<std::size_t>(*value)) : std::nullopt;
}

std::optional<std::vector<std::string>> TomlFields::texts(std::string_view key, std::size_t most) {
    const toml::node* node = take(key);
    if (node == nullptr) {
        return std::nullopt;
    }
    const Text cause = Text::tr("%1 must be a list in brackets, of at most %2 values.").with(key, most);
    if (!node->is_array() || node->as_array()->size() > most) {
        refuse(key, cause);
    }
    std::vector<std::string> all;
    for (const toml::node& entry : *node->as_array()) {
        if (const std::optional<double> value = numberIn(entry)) {
            all.push_back(fmt::to_string(*value));
        } else if (entry.is_boolean()) {
            all.push_back(fmt::to_string(entry.as_boolean()->get()));
        } else if (entry.is_string()) {
            all.push_back(entry.as_string()->get());
        } else {
            refuse(key, cause);
        }
    }
    return all;
}

FieldValue TomlFields::valueOf(const FieldDescription& field) {
    constexpr std::size_t longestList = 1'000'000;
    const Parameter& parameter = field.parameter;
    switch (field.kind) {
    case FieldKind::Flag:
        return toFieldValue(flag(parameter.key));
    case FieldKind::Count:
        return toFieldValue(count(parameter.key, parameter.allowed));
    case FieldKind::Number:
        return toFieldValue(number(parameter.key, parameter.allowed));
    case FieldKind::TextList:
    case FieldKind::NumberList:
        return toFieldValue(texts(parameter.key, longestList));
    default:
        const std::optional<std::string> given = text(parameter.key);
        return given ? at(parameter.key, [&] { return field.parse(*given, parameter.key); }) : FieldValue();
    }
}

TomlFields TomlFields::table(std::string_view key) {
    const toml::node* node = take(key);
    if (node != nullptr && !node->is_table()) {
        refuse(key, Text::tr("%1 must be a table.").with(key));
    }
    return TomlFields(node != nullptr ? node->as_table() : nullptr);
}

std::vector<TomlFields> TomlFields::tables(std::string_view key, std::size_t most) {
    const toml::node* node = take(key);
    std::vector<TomlFields> all;
    if (node == nullptr) {
        return all;
    }
    const toml::array* list = node->as_array();
    if (list == nullptr || list->size() > most || !std::ranges::all_of(*list, &toml::node::is_table)) {
        refuse(key, Text::tr("%1 must be a list of at most %2 tables, each with a header in double brackets.")
                        .with(key, most));
    }
    for (const toml::node& entry : *list) {
        all.emplace_back(entry.as_table());
    }
    return all;
}

std::optional<std::size_t> TomlFields::placeAmong(std::string_view key, std::span<const char* const> words) {
    const std::optional<std::string> given = text(key);
    if (!given) {
        return std::nullopt;
    }
    const auto found = std::find(words.begin(), words.end(), *given);
    if (found == words.end()) {
        refuse(key, Text::tr("%1 cannot be \"%2\". Allowed: %3.")
                        .with(key, *given, commaSeparated({words.begin(), words.end()})));
    }
    return static_cast<std::size_t>(found - words.begin());
}

} // namespace recscope
