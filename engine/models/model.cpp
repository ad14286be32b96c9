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

} // namespace recscope
