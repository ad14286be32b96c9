#include "engine/models/latent/sgd_model.h"

namespace recscope {
namespace {

/// Pairs each row with an unseen item of the same group. The groups are drawn anew for each epoch, so every
/// unseen item is equally likely.
void drawPairs(const Draw& draw, std::vector<Example>& examples) {
    std::vector<std::size_t> seenIn(draw.groups.members.rows());
    for (const Index item : draw.history.indices) {
        ++seenIn[draw.groups.groupOf[item]];
    }
    const std::uint64_t seed = draw.random.bits();
    for (const Index item : draw.history.indices) {
        const Index group = draw.groups.groupOf[item];
        const std::span<const Index> members = draw.groups.members[group];
        RandomStream random(mixed(seed, item));
        for (bool paired = seenIn[group] == members.size(); !paired;) {
            const Index rival = members[random.below(members.size())];
            paired = draw.taken[rival] == 0;
            if (paired) {
                examples.push_back({.user = draw.user, .item = item, .rival = rival});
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
        .label = Text::tr("Common taste"),
        .help = Text::tr(
            "What every user's first factor starts from, so that it learns the items' popularity. More gives "
            "more popular lists. Auto is 0, or 1 where users or items average two interactions or fewer."),
        .allowed = {0, 10},
        .grid = {0, 0.25, 0.5, 1, 2},
        .advanced = true};
    return {.about = {.name = "bpr",
                      .label = Text::tr("BPR"),
                      .summary = Text::tr("Latent classes that put seen above unseen."),
                      .citation = "Rendle et al. 2009",
                      .parameters = {epochsParameter(30), factorsParameter(64), rateParameter(0.03),
                                     regularizationParameter(0.005, {0, 10}, {0.001, 0.003, 0.01, 0.03, 0.1}),
                                     automaticByDefault(common)}},
            .capabilities = implements<SimilarItems, FactorModel>(),
            .loss = Text::tr("Logistic loss"),
            .unscored = Text::tr("It has no training row, or the history has no item that does."),
            .fit = fitBpr};
}

} // namespace recscope
