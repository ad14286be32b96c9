#include "engine/settings/parameter.h"

#include "engine/text/dates.h"
#include "engine/text/error.h"
#include "engine/text/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace recscope {
namespace {

/// The words for a flag's or a choice's values, in order. Empty for numbers.
std::vector<std::string> valueWords(const Parameter& parameter) {
    if (parameter.type == ParameterType::Flag) {
        return {"false", "true"};
    }
    std::vector<std::string> words(parameter.choices.size());
    std::ranges::transform(parameter.choices, words.begin(), &Choice::key);
    return words;
}

bool hasWord(const Parameter& parameter) {
    return parameter.special && !parameter.special->word.empty();
}

} // namespace

bool allows(const Parameter& parameter, double value) {
    const std::size_t words = valueWords(parameter).size();
    const Range range = words > 0 ? Range{0, static_cast<double>(words - 1)} : parameter.allowed;
    return isSpecial(parameter, value) ||
           (value >= range.low && value <= range.high &&
            (parameter.type == ParameterType::Number || value == std::floor(value)));
}

double parseValue(const Parameter& parameter, std::string_view text) {
    const std::vector<std::string> words = valueWords(parameter);
    if (const auto word = std::ranges::find(words, caseFolded(text)); word != words.end()) {
        return static_cast<double>(word - words.begin());
    }
    if (hasWord(parameter) && caseFolded(text) == parameter.special->word) {
        return parameter.special->value;
    }
    if (parameter.type == ParameterType::Date) {
        return static_cast<double>(parseDateBound(text, DateBound::Since));
    }
    const bool isPercent =
        parameter.type == ParameterType::Number && parameter.allowed.high <= 1 && text.ends_with('%');
    std::optional<double> number = parseNumber(text.substr(0, text.size() - (isPercent ? 1 : 0)));
    number = number && isPercent ? *number / 100 : number;
    if (number && parameter.type != ParameterType::Choice && allows(parameter, *number) &&
        !(hasWord(parameter) && isSpecial(parameter, *number))) {
        return *number + 0.0; // Turns -0 into 0.
    }
    throw UsageError(
        Text::tr("%1 cannot be \"%2\". Allowed: %3.").with(parameter.key, text, allowedValues(parameter)));
}

std::string valueText(const Parameter& parameter, double value) {
    const std::vector<std::string> words = valueWords(parameter);
    if (hasWord(parameter) && isSpecial(parameter, value)) {
        return parameter.special->word;
    }
    if (parameter.type == ParameterType::Date) {
        return dateBoundText(static_cast<Time>(value), DateBound::Since);
    }
    return words.empty() ? fmt::to_string(value) : words.at(static_cast<std::size_t>(value));
}

Text allowedValues(const Parameter& parameter) {
    if (const std::vector<std::string> words = valueWords(parameter); !words.empty()) {
        return commaSeparated(words);
    }
    if (parameter.type == ParameterType::Date) {
        return Text::tr("a date such as 2021-04-30");
    }
    const Text pattern = parameter.type == ParameterType::Count ? Text::tr("a whole number from %1 to %2")
                                                                : Text::tr("a number from %1 to %2");
    const Text range = pattern.with(valueText(parameter, parameter.allowed.low),
                                    valueText(parameter, parameter.allowed.high));
    return hasWord(parameter) ? Text::tr("%1, or %2").with(range, parameter.special->word) : range;
}

std::vector<double> curveValues(const Parameter& parameter) {
    std::vector<double> values(valueWords(parameter).size());
    std::iota(values.begin(), values.end(), 0.0);
    values.insert(values.end(), parameter.grid.begin(), parameter.grid.end());
    if (parameter.special) {
        values.push_back(parameter.special->value);
    }
    return values;
}

bool isSpecial(const Parameter& parameter, double value) {
    return parameter.special && parameter.special->value == value;
}

double placeOnAxis(const Parameter& parameter, double value) {
    if (!isSpecial(parameter, value)) {
        return value;
    }
    const double last = parameter.grid.back();
    return parameter.scale == Scale::Logarithmic ? 3 * last : last + (last - parameter.grid.front()) / 5;
}

} // namespace recscope
