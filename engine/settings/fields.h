#pragma once

#include "engine/compute/key.h"
#include "engine/settings/parameter.h"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <span>
#include <variant>

namespace recscope {

/// Nothing, a number (a flag or a word's place too), a text, or a list.
using FieldValue = std::variant<std::monostate, double, std::string, std::vector<std::string>>;

enum class FieldKind { Flag, Count, Number, Word, Text, Path, TextList, NumberList };

/// What a field has besides a parameter's description.
struct FieldExtras {
    /// On the command line, if that is not the key with hyphens.
    std::string option;
    /// What `--help` calls its value.
    std::string placeholder;
    /// Names it in captions while it is not at its default. `%1` is the value.
    Text caption;
    /// What the form shows in a text box while it is empty.
    Text example;
    /// The form shows the default as an empty box.
    bool optional = false;
    /// Studies and commands spell it out even at its default.
    bool alwaysWritten = false;
};

/// One setting, declared once for the study file, the command line, the form and the cache key. The
/// parameter's key is the study's.
struct FieldDescription : FieldExtras {
    Parameter parameter;
    FieldKind kind = FieldKind::Text;
    FieldValue defaultValue;

    /// Reads the value as it is typed. Throws UsageError, which calls the field `name`.
    [[nodiscard]] FieldValue parse(std::string_view text, const std::string& name) const;
    [[nodiscard]] std::string text(const FieldValue& value) const;
    /// Empty at the default, and for a field without a caption.
    [[nodiscard]] Text captionOf(const FieldValue& value) const;
    [[nodiscard]] Key keyWith(Key key, const FieldValue& value) const;
    [[nodiscard]] bool isWritten(const FieldValue& value) const {
        return alwaysWritten || value != defaultValue;
    }
};

/// A field, with the way to its value in an `Owner`. `write` may throw UsageError.
template <typename Owner>
struct Field : FieldDescription {
    std::function<FieldValue(const Owner&)> read;
    std::function<void(Owner&, const FieldValue&)> write;
};

template <typename Owner>
using Fields = std::vector<Field<Owner>>;

FieldDescription describeField(FieldKind kind, Parameter parameter, FieldExtras extras,
                               FieldValue defaultValue);

template <typename Value>
constexpr FieldKind fieldKindOf() {
    if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
        return std::is_same_v<Value, bool> ? FieldKind::Flag
               : std::is_integral_v<Value> ? FieldKind::Count
                                           : FieldKind::Number;
    } else if constexpr (std::is_convertible_v<Value, std::string>) {
        return std::is_same_v<Value, std::string> ? FieldKind::Text : FieldKind::Path;
    } else if constexpr (std::ranges::range<Value>) {
        return std::is_same_v<typename Value::value_type, std::string> ? FieldKind::TextList
                                                                       : FieldKind::NumberList;
    } else {
        return fieldKindOf<typename Value::value_type>();
    }
}

template <typename Value>
FieldValue toFieldValue(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
        return static_cast<double>(value);
    } else if constexpr (fieldKindOf<Value>() == FieldKind::NumberList) {
        std::vector<std::string> numbers;
        std::ranges::for_each(value, [&](double number) { numbers.push_back(valueText({}, number)); });
        return numbers;
    } else if constexpr (std::ranges::range<Value>) {
        return value;
    } else {
        return value ? toFieldValue(*value) : FieldValue();
    }
}

template <typename Value>
Value fromFieldValue(const FieldValue& value, const Parameter& parameter) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
        return static_cast<Value>(std::get<double>(value));
    } else if constexpr (std::is_convertible_v<Value, std::string>) {
        return std::get<std::string>(value);
    } else if constexpr (fieldKindOf<Value>() == FieldKind::NumberList) {
        Value numbers;
        for (const std::string& text : std::get<std::vector<std::string>>(value)) {
            numbers.push_back(static_cast<typename Value::value_type>(parseValue(parameter, text)));
        }
        return numbers;
    } else if constexpr (std::ranges::range<Value>) {
        return std::get<Value>(value);
    } else {
        return value.index() == 0 ? Value() : fromFieldValue<typename Value::value_type>(value, parameter);
    }
}

/// A member's field. Its kind and its default follow from the member. The parameter's `choices` name an
/// enumeration's values in order, and are suggestions for a text.
template <typename Owner, typename Value>
Field<Owner> field(Value Owner::*member, const Parameter& parameter, const FieldExtras& extras = {}) {
    const auto read = [member](const Owner& owner) { return toFieldValue(owner.*member); };
    return {describeField(fieldKindOf<Value>(), parameter, extras, read(Owner())), read,
            [member, parameter](Owner& owner, const FieldValue& value) {
                owner.*member = fromFieldValue<Value>(value, parameter);
            }};
}

/// The fields of a member as those of its owner, and then `more`.
template <typename Owner, typename Inner>
Fields<Owner> within(Inner Owner::*member, const Fields<Inner>& inner, const Fields<Owner>& more = {}) {
    Fields<Owner> fields;
    for (const Field<Inner>& each : inner) {
        const FieldDescription& description = each;
        fields.push_back({description,
                          [member, read = each.read](const Owner& owner) { return read(owner.*member); },
                          [member, write = each.write](Owner& owner, const FieldValue& value) {
                              write(owner.*member, value);
                          }});
    }
    fields.insert(fields.end(), more.begin(), more.end());
    return fields;
}

template <typename Owner>
const Field<Owner>& fieldNamed(const Fields<Owner>& fields, std::string_view key) {
    return *std::ranges::find_if(fields, [&](const Field<Owner>& each) { return each.parameter.key == key; });
}

/// Adds the fields that belong to `last` or an earlier stage.
template <typename Owner>
Key withFields(Key key, const Fields<Owner>& fields, const Owner& owner, Stage last = Stage::Rerank) {
    for (const Field<Owner>& each : fields) {
        key = each.parameter.stage <= last ? each.keyWith(key, each.read(owner)) : key;
    }
    return key;
}

/// The options of the command line that give these values. A flag's value is empty.
template <typename Owner>
std::vector<std::pair<std::string, std::string>> optionsOf(const Fields<Owner>& fields, const Owner& owner) {
    std::vector<std::pair<std::string, std::string>> options;
    for (const Field<Owner>& each : fields) {
        if (const FieldValue value = each.read(owner); each.isWritten(value)) {
            options.emplace_back(each.option, each.text(value));
        }
    }
    return options;
}

template <typename Owner>
Text captionsOf(const Fields<Owner>& fields, const Owner& owner, std::string_view separator) {
    std::vector<Text> captions;
    std::ranges::for_each(
        fields, [&](const Field<Owner>& each) { captions.push_back(each.captionOf(each.read(owner))); });
    return Text::joined(std::move(captions), separator);
}

using PathChange = std::function<std::filesystem::path(const std::filesystem::path&)>;

/// Changes each path that is not empty.
template <typename Owner>
void changePaths(const Fields<Owner>& fields, Owner& owner, const PathChange& change) {
    for (const Field<Owner>& each : fields) {
        if (const std::string path = each.text(each.read(owner));
            each.kind == FieldKind::Path && !path.empty()) {
            each.write(owner, change(path).string());
        }
    }
}

} // namespace recscope
