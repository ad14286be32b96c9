#include "engine/models/neighbourhood/item_vote_model.h"

namespace recscope {
namespace {

std::shared_ptr<const Model> fitRp3Beta(const FitInput& input) {
    const double alpha = input.settings.number("alpha");
    ItemSimilarity::Terms terms{.voterExponent = alpha, .candidateExponent = input.settings.number("beta")};
    for (const std::size_t activity : input.training->byUser.rowLengths()) {
        terms.userWeights.push_back(
            activity == 0 ? 0 : static_cast<float>(std::pow(static_cast<double>(activity), -alpha)));
    }
    return std::make_shared<const ItemVoteModel>(input, std::move(terms), false);
}

} // namespace

ModelMethod describeRp3Beta() {
    const Parameter k = neighbourCountParameter(
        100, Text::tr("How many items each item votes for. More gives steadier but more popular lists."));
    const Parameter beta{
        .key = "beta",
        .label = Text::tr("Popularity penalty (β)"),
        .help = Text::tr("How much a candidate's popularity counts against it. More gives rarer items."),
        .initial = 0.5,
        .allowed = {0, 3},
        .grid = {0, 0.2, 0.4, 0.6, 0.8, 1}};
    const Parameter alpha{
        .key = "alpha",
        .label = Text::tr("Step exponent (α)"),
        .help = Text::tr(
            "The power of each step's probability. More lets small histories and rare items speak louder."),
        .initial = 1,
        .allowed = {0, 3},
        .grid = {0, 0.5, 1, 1.5, 2}};
    return {.about = {.name = "rp3beta",
                      .label = Text::tr("RP3β"),
                      .summary = Text::tr("Where a walk of three steps ends, less fame."),
                      .citation = "RP3β: a three-step random walk with a popularity penalty",
                      .parameters = {k, beta, alpha}},
            .capabilities = implements<SimilarItems>(),
            .unscored = Text::tr("No item of the history has it among its k nearest."),
            .fit = fitRp3Beta};
}

} // namespace recscope
