#include "engine/settings/parameter.h"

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

} // namespace

bool allows(const Parameter& parameter, double value) {
    const std::size_t words = valueWords(parameter).size();
    const Range range = words > 0 ? Range{0, static_cast<double>(words - 1)} : parameter.allowed;
    return value >= range.low && value <= range.high &&
           (parameter.type == ParameterType::Number || value == std::floor(value));
}

double parseValue(const Parameter& parameter, std::string_view text) {
    const std::vector<std::string> words = valueWords(parameter);
    if (const auto word = std::ranges::find(words, caseFolded(text)); word != words.end()) {
        return static_cast<double>(word - words.begin());
    }
    const std::optional<double> number = parseNumber(text);
    if (number && parameter.type != ParameterType::Choice && allows(parameter, *number)) {
        return *number + 0.0; // Turns -0 into 0.
    }
    throw UsageError(
        Text::tr("%1 cannot be \"%2\". Allowed: %3.").with(parameter.key, text, allowedValues(parameter)));
}

std::string valueText(const Parameter& parameter, double value) {
    const std::vector<std::string> words = valueWords(parameter);
    return words.empty() ? fmt::to_string(value) : words.at(static_cast<std::size_t>(value));
}

Text allowedValues(const Parameter& parameter) {
    if (const std::vector<std::string> words = valueWords(parameter); !words.empty()) {
        return commaSeparated(words);
    }
    const Text pattern = parameter.type == ParameterType::Count ? Text::tr("a whole number from %1 to %2")
                                                                : Text::tr("a number from %1 to %2");
    return pattern.with(valueText(parameter, parameter.allowed.low),
                        valueText(parameter, parameter.allowed.high));
}

std::vector<double> curveValues(const Parameter& parameter) {
    std::vector<double> values(valueWords(parameter).size());
    std::iota(values.begin(), values.end(), 0.0);
    values.insert(values.end(), parameter.grid.begin(), parameter.grid.end());
    if (parameter.zeroIsUnlimited) {
        values.push_back(0);
    }
    return values;
}

double placeOnAxis(const Parameter& parameter, double value) {
    return parameter.zeroIsUnlimited && value == 0 ? 3 * parameter.grid.back() : value;
}

} // namespace recscope
