#include "engine/settings/fields.h"

#include "engine/text/strings.h"

#include <fmt/format.h>

namespace recscope {

FieldDescription describeField(FieldKind kind, Parameter parameter, FieldExtras extras,
                               FieldValue defaultValue) {
    const bool isWord = kind < FieldKind::Text && !parameter.choices.empty();
    if (kind == FieldKind::Flag || kind == FieldKind::Count) {
        parameter.type = kind == FieldKind::Flag ? ParameterType::Flag : ParameterType::Count;
    } else if (isWord) {
        parameter.type = ParameterType::Choice;
    }
    if (extras.option.empty()) {
        extras.option = "--" + parameter.key;
        std::ranges::replace(extras.option, '_', '-');
    }
    extras.optional = extras.optional || defaultValue == FieldValue();
    return {std::move(extras), std::move(parameter), isWord ? FieldKind::Word : kind,
            std::move(defaultValue)};
}

FieldValue FieldDescription::parse(std::string_view text, const std::string& name) const {
    if (kind == FieldKind::Text || kind == FieldKind::Path) {
        return std::string(text);
    }
    if (kind == FieldKind::TextList || kind == FieldKind::NumberList) {
        const std::vector<std::string_view> words =
            splitAtAny(text, kind == FieldKind::TextList ? "," : ",;/:% ");
        return std::vector<std::string>(words.begin(), words.end());
    }
    Parameter named = parameter;
    named.key = name;
    named.type = kind == FieldKind::Word ? ParameterType::Choice : named.type;
    return parseValue(named, text);
}

std::string FieldDescription::text(const FieldValue& value) const {
    if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
        return fmt::to_string(fmt::join(*list, ","));
    }
    if (const auto* words = std::get_if<std::string>(&value)) {
        return *words;
    }
    if (value == FieldValue() || kind == FieldKind::Flag) {
        return {};
    }
    const double number = std::get<double>(value);
    if (kind != FieldKind::Word) {
        return fmt::to_string(number);
    }
    // An enumeration's last value may have no word, and leave the matter to the data.
    const auto place = static_cast<std::size_t>(number);
    return place < parameter.choices.size() ? parameter.choices[place].key : "";
}

Text FieldDescription::captionOf(const FieldValue& value) const {
    if (caption.empty() || value == defaultValue) {
        return {};
    }
    if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
        return caption.with(commaSeparated(*list));
    }
    if (kind != FieldKind::Number && kind != FieldKind::Count) {
        return caption.with(text(value));
    }
    const double number = std::get<double>(value);
    const bool isShare = parameter.allowed.high <= 1;
    return kind == FieldKind::Count ? caption.with(std::llround(number))
                                    : caption.with(isShare ? 100 * number : number);
}

Key FieldDescription::keyWith(Key key, const FieldValue& value) const {
    key = key.with(parameter.key);
    if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
        std::ranges::for_each(*list, [&](const std::string& word) { key = key.with(word); });
    }
    const double* number = std::get_if<double>(&value);
    return number != nullptr ? key.with(*number) : key.with(text(value));
}

} // namespace recscope
