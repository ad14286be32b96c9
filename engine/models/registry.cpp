#include "engine/models/registry.h"

namespace recscope {

ModelMethod describeRandom();
ModelMethod describePopular();
ModelMethod describeUserCf();
ModelMethod describeItemCf();

std::span<const ModelMethod> modelMethods() {
    static const std::vector<ModelMethod> methods{
        describeRandom(),
        describePopular(),
        describeUserCf(),
        describeItemCf(),
    };
    return methods;
}

} // namespace recscope
