#include "engine/models/latent/sgd_model.h"

namespace recscope {
namespace {

/// Pairs each interaction with an unseen item of the same group. The groups are drawn anew for each epoch, so
/// every unseen item is equally likely.
void drawPairs(const SamplingContext& draw, std::vector<Example>& examples) {
    std::vector<std::size_t> seenIn(draw.groups.members.rows());
    for (const Index item : draw.history.indices) {
        ++seenIn[draw.groups.groupOf[item]];
    }
    const std::uint64_t seed = draw.random.bits();
    for (const Index item : draw.history.indices) {
        const Index group = draw.groups.groupOf[item];
        const std::span<const Index> members = draw.groups.members[group];
        RandomStream random(mixHash(seed, item));
        for (bool paired = seenIn[group] == members.size(); !paired;) {
            const Index negative = members[random.below(members.size())];
            paired = draw.taken[negative] == 0;
            if (paired) {
                examples.push_back({.user = draw.user, .item = item, .negative = negative});
            }
        }
    }
}

std::shared_ptr<const Model> fitBpr(const FitInput& input) {
    // It slows the learning of tastes, so it is only for data that shows none.
    const auto common = static_cast<float>(
        numberOr(input.settings, "common", Sparsity(*input.training).evidenceOfTaste() == 0 ? 1 : 0));
    const auto start = [common](std::span<float> vector, Side side, RandomStream& random) {
        fillNormal(vector, 0.05, random);
        vector.front() += side == Side::Users ? common : 0;
    };
    const SgdRule rule{.key = trainingKey(input, "bpr", {"rate", "regularization", "common"}),
                       .width = static_cast<Index>(input.settings.count("factors")),
                       .rate = input.settings.number("rate"),
                       .regularization = input.settings.number("regularization"),
                       .start = start,
                       .draw = drawPairs};
    return std::make_shared<const SgdModel>(input, Rows::All, rule);
}

} // namespace

ModelMethod describeBpr() {
    const Parameter common{
        .key = "common",
        .label = Text::tr("Popularity factor"),
        .help = Text::tr("The initial value of every user's first factor, which lets that factor learn item "
                         "popularity. A higher value favours popular items. Auto is 1 if users or items "
                         "average two interactions or fewer, and 0 otherwise."),
        .allowed = {0, 10},
        .grid = {0, 0.25, 0.5, 1, 2},
        .advanced = true};
    return {.about = {.name = "bpr",
                      .label = Text::tr("BPR"),
                      .summary = Text::tr("Latent factors trained with a pairwise ranking loss."),
                      .citation = "Rendle et al. 2009",
                      .parameters = {epochsParameter(30), factorsParameter(64), rateParameter(0.03),
                                     regularizationParameter(0.005, {0, 10}, {0.001, 0.003, 0.01, 0.03, 0.1}),
                                     automaticByDefault(common)}},
            .capabilities = implements<SimilarItems, FactorModel>(),
            .loss = Text::tr("Logistic loss"),
            .unscored = Text::tr("It has no training interactions, or no item in the history has any."),
            .fit = fitBpr};
}

} // namespace recscope
