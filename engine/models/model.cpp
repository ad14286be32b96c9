#include "engine/models/model.h"

namespace recscope {

Parameter regularizationParameter(double initial, Range allowed, std::vector<double> grid) {
    return {
        .key = "regularization",
        .label = Text::tr("Regularisation"),
        .help = Text::tr(
            "How strongly large weights are penalised. More gives a simpler model, and more popular lists."),
        .initial = initial,
        .allowed = allowed,
        .grid = std::move(grid),
        .scale = Scale::Logarithmic};
}

} // namespace recscope
