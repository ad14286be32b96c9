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
ModelMethod describeDemographic();
ModelMethod describeInterview();
ModelMethod describeContent();
ModelMethod describeTopics();
ModelMethod describeContentLfm();
ModelMethod describeSeen();
ModelMethod describeExternal();

std::span<const ModelMethod> modelMethods() {
    static const std::vector<ModelMethod> methods{
        describeRandom(),       describePopular(),  describeUserCf(),    describeItemCf(),
        describePersonalRank(), describeRp3Beta(),  describeEase(),      describeLfm(),
        describeIals(),         describeBpr(),      describeMean(),      describeUserKnn(),
        describeItemKnn(),      describeMf(),       describeMfCluster(), describeDemographic(),
        describeInterview(),    describeContent(),  describeTopics(),    describeContentLfm(),
        describeSeen(),         describeExternal(),
    };
    return methods;
}

} // namespace recscope
