#pragma once

#include "engine/text/text.h"

#include <optional>
#include <string>
#include <vector>

namespace recscope {

/// A date's value is its Time.
enum class ParameterType { Count, Number, Flag, Choice, Date };

enum class Scale { Linear, Logarithmic };

/// The first stage that a change of the parameter repeats.
enum class Stage {
    Split,
    Fit,
    /// Ranking, as long as the fit was made for this value or a larger one.
    FitDepth,
    Rank,
    Rerank,
};

/// What the data must have for a method or a parameter to mean anything.
enum class DataRequirement {
    Nothing,
    Ratings,
    Times,
    Order,
    Baskets,
    Events,
    Categories,
    Repeats,
    Words,
    UserAttributes
};

/// One value of a categorical parameter.
struct Choice {
    std::string key;
    Text label;
};

/// The closed interval of values from `low` to `high`.
struct Range {
    double low = 0;
    double high = 1;
};

/// A value with a meaning of its own, such as 0 for "no limit". It stands at the end of a slider or an axis.
struct SpecialValue {
    double value = 0;
    /// How it is typed, if not as its number.
    std::string word;
    Text label;
};

/// A hyperparameter, as the form, the command line, sweeps and the docs know it. Values are numbers
/// throughout, so that any of them can be an axis: a flag is 0 or 1, and a choice is its place in `choices`.
struct Parameter {
    std::string key;
    Text label;
    /// One plain sentence, and which way does what.
    Text help;
    ParameterType type = ParameterType::Number;
    Stage stage = Stage::Fit;
    double defaultValue = 0;
    Range allowed;
    /// Where a curve is sampled. The slider spans the same values.
    std::vector<double> grid;
    Scale scale = Scale::Linear;
    std::optional<SpecialValue> special;
    std::vector<Choice> choices;
    /// Applies to every value but the default.
    DataRequirement need = DataRequirement::Nothing;
    /// The keys of the parameters that take this one's place when they are not at their defaults.
    std::vector<std::string> overruledBy;
    /// A search leaves it alone: it makes a baseline of the method, is learnt, or only buys speed.
    bool isControl = false;
    /// Shown under "More".
    bool advanced = false;
    /// The member that it belongs to, from 1, in a method that has members. 0 for none.
    std::size_t member = 0;
};

/// Throws UsageError, with what is allowed.
double parseValue(const Parameter& parameter, std::string_view text);
bool allows(const Parameter& parameter, double value);

/// As `parseValue` reads it.
std::string valueText(const Parameter& parameter, double value);
Text allowedValues(const Parameter& parameter);

bool isSpecial(const Parameter& parameter, double value);
/// Where a value stands on a slider or an axis: itself, unless it is the special one.
double placeOnAxis(const Parameter& parameter, double value);

/// The grid, or every value of a flag or a choice, in the order of their places.
std::vector<double> curveValues(const Parameter& parameter);

} // namespace recscope
