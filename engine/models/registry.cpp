#include "engine/models/registry.h"

namespace recscope {

ModelMethod describeRandom();
ModelMethod describePopular();
ModelMethod describeUserCf();
ModelMethod describeItemCf();
ModelMethod describePersonalRank();
ModelMethod describeRp3Beta();
ModelMethod describeEase();
ModelMethod describeLfm();
ModelMethod describeIals();
ModelMethod describeBpr();
ModelMethod describeMean();
ModelMethod describeUserKnn();
ModelMethod describeItemKnn();
ModelMethod describeMf();
ModelMethod describeMfCluster();

std::span<const ModelMethod> modelMethods() {
    static const std::vector<ModelMethod> methods{
        describeRandom(),  describePopular(), describeUserCf(),  describeItemCf(), describePersonalRank(),
        describeRp3Beta(), describeEase(),    describeLfm(),     describeIals(),   describeBpr(),
        describeMean(),    describeUserKnn(), describeItemKnn(), describeMf(),     describeMfCluster(),
    };
    return methods;
}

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
