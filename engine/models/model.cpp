#include "engine/models/model.h"

namespace recscope {

Parameter regularizationParameter(double defaultValue, Range allowed, std::vector<double> grid) {
    return {.key = "regularization",
            .label = Text::tr("Regularisation"),
            .help = Text::tr("How strongly large weights are penalised. A higher value gives a simpler model "
                             "that favours popular items."),
            .defaultValue = defaultValue,
            .allowed = allowed,
            .grid = std::move(grid),
            .scale = Scale::Logarithmic};
}

Parameter automaticByDefault(Parameter parameter) {
    parameter.defaultValue = std::min(0.0, parameter.allowed.low) - 1;
    parameter.special = SpecialValue{parameter.defaultValue, "auto", Text::tr("auto")};
    return parameter;
}

double numberOr(const Settings& settings, std::string_view key, double automatic) {
    return isSpecial(settings.parameter(key), settings.number(key)) ? automatic : settings.number(key);
}

} // namespace recscope
