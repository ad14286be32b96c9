#include "engine/models/neighbourhood/item_vote_model.h"

namespace recscope {
namespace {

std::shared_ptr<const Model> fitRp3Beta(const FitInput& input) {
    const double alpha = input.settings.number("alpha");
    ItemSimilarity::Terms terms{
        .voterExponent = alpha, .candidateExponent = input.settings.number("beta"), .weightPower = 1};
    for (const std::size_t activity : input.training->byUser.rowLengths()) {
        terms.userWeights.push_back(
            activity == 0 ? 0 : static_cast<float>(std::pow(static_cast<double>(activity), -alpha)));
    }
    return std::make_shared<const ItemVoteModel>(input, std::move(terms), false);
}

} // namespace

ModelMethod describeRp3Beta() {
    const Parameter k =
        neighbourCountParameter(100, Text::tr("How many neighbours each item keeps. A higher k gives more "
                                              "stable lists, and favours popular items."));
    const Parameter beta{
        .key = "beta",
        .label = Text::tr("Popularity penalty (β)"),
        .help = Text::tr("How strongly popular items are penalised. A higher value favours niche items."),
        .defaultValue = 0.5,
        .allowed = {0, 3},
        .grid = {0, 0.2, 0.4, 0.6, 0.8, 1}};
    const Parameter alpha{.key = "alpha",
                          .label = Text::tr("Transition exponent (α)"),
                          .help =
                              Text::tr("The power to which each transition probability is raised. A higher "
                                       "value gives more weight to short histories and rare items."),
                          .defaultValue = 1,
                          .allowed = {0, 3},
                          .grid = {0, 0.5, 1, 1.5, 2}};
    return {.about = {.name = "rp3beta",
                      .label = Text::tr("RP3β"),
                      .summary = Text::tr("A three-step random walk with a penalty on popular items."),
                      .citation = "RP3β: a three-step random walk with a popularity penalty",
                      .parameters = {k, beta, alpha, halfLifeParameter(), recencyParameter()}},
            .capabilities = implements<SimilarItems>(),
            .unscored = Text::tr("It is not among the k nearest neighbours of any item in the history."),
            .fit = fitRp3Beta};
}

} // namespace recscope
