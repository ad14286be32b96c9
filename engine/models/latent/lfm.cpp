#include "engine/models/latent/lfm.h"

#include "engine/models/latent/sgd_model.h"

namespace recscope {
namespace {

/// The history with target 1, and up to `ratio` times as many distinct unseen items with target 0. The share
/// `byPopularity` of the draws takes a random interaction's item, and the others any item.
void drawWithNegatives(const SamplingContext& draw, double ratio, double byPopularity,
                       std::vector<Example>& examples) {
    for (const Index item : draw.history.indices) {
        examples.push_back({draw.user, item, 1});
    }
    const auto wanted = static_cast<std::size_t>(ratio * static_cast<double>(draw.history.size()));
    const std::size_t most = std::min<std::size_t>(draw.history.size() + wanted, draw.observed.items.size());
    const Interactions& rows = draw.observed.byUser;
    std::size_t count = examples.size();
    examples.resize(most + 1);
    for (std::size_t tries = 0; tries < 3 * wanted && count < most; ++tries) {
        const Index item = byPopularity >= 1 || draw.random.uniform() < byPopularity
                               ? rows.column(draw.random.below(rows.size()))
                               : static_cast<Index>(draw.random.below(rows.columns()));
        examples[count] = {draw.user, item, 0};
        count += 1U - std::exchange(draw.taken[item], 1);
    }
    examples.resize(count);
    for (const Example& example : std::span(examples).subspan(draw.history.size())) {
        draw.taken[example.item] = 0;
    }
}

std::shared_ptr<const Model> fitLfm(const FitInput& input) {
    return std::make_shared<const SgdModel>(input, Rows::All, lfmRule(input, "lfm"));
}

} // namespace

double negativesByPopularity(const FitInput& input) {
    return numberOr(input.settings, "by_popularity", Sparsity(*input.training).evidenceOfTaste());
}

SgdRule lfmRule(const FitInput& input, std::string_view name) {
    const Settings& settings = input.settings;
    const double ratio = settings.number("ratio");
    const Sparsity sparsity(*input.training);
    const double byPopularity = negativesByPopularity(input);
    // A vector that few interactions touch needs larger steps to leave its random start.
    const double rate = std::clamp(0.6 / std::sqrt(sparsity.itemsPerUser * sparsity.usersPerItem), 0.02, 0.1);
    const auto start = [](std::span<float> vector, Side, RandomStream& random) {
        const double bound = 1 / std::sqrt(static_cast<double>(vector.size()));
        std::ranges::generate(vector, [&] { return static_cast<float>(bound * random.uniform()); });
    };
    return {.key = trainingKey(input, name, {"rate", "decay", "regularization", "ratio", "by_popularity"}),
            .width = static_cast<Index>(settings.count("factors")),
            .rate = numberOr(settings, "rate", rate),
            .decay = settings.number("decay"),
            .regularization = settings.number("regularization"),
            .shufflesAll = false,
            .examplesPerRow = 1 + ratio,
            .start = start,
            .draw = [ratio, byPopularity](const SamplingContext& draw, std::vector<Example>& examples) {
                drawWithNegatives(draw, ratio, byPopularity, examples);
            }};
}

std::vector<Parameter> lfmParameters() {
    const Parameter ratio{
        .key = "ratio",
        .label = Text::tr("Negatives per positive"),
        .help = Text::tr("How many unseen items are sampled as negatives for each interaction, favouring "
                         "popular ones. Accuracy rises up to about 10, while coverage falls."),
        .defaultValue = 5,
        .allowed = {0, 1000},
        .grid = {1, 2, 3, 5, 10, 20},
        .scale = Scale::Logarithmic};
    const Parameter decay{.key = "decay",
                          .label = Text::tr("Learning rate decay"),
                          .help = Text::tr("The learning rate is multiplied by this after each epoch. With a "
                                           "lower value, training settles sooner."),
                          .defaultValue = 0.9,
                          .allowed = {0, 1},
                          .grid = {0.7, 0.8, 0.9, 1},
                          .advanced = true};
    const Parameter byPopularity{
        .key = "by_popularity",
        .label = Text::tr("Negatives by popularity"),
        .help = Text::tr(
            "The share of negatives sampled by popularity rather than uniformly. A higher value favours "
            "niche items. Auto is 1, or less if users or items average under six interactions."),
        .allowed = {0, 1},
        .grid = {0, 0.25, 0.5, 0.75, 1},
        .advanced = true};
    Parameter rate = automaticByDefault(rateParameter(0));
    rate.help = Text::tr("%1 Auto is 0.02, and up to 0.1 on sparse data.").with(rate.help);
    rate.grid = {0.005, 0.01, 0.02, 0.05, 0.1, 0.2};
    return {epochsParameter(20),
            factorsParameter(100),
            ratio,
            rate,
            regularizationParameter(0.01, {0, 10}, {0.001, 0.003, 0.01, 0.03, 0.1}),
            decay,
            automaticByDefault(byPopularity)};
}

ModelMethod describeLfm() {
    return {.about = {.name = "lfm",
                      .label = Text::tr("LFM"),
                      .summary = Text::tr("Latent factors trained with negative sampling."),
                      .citation = "Xiang Liang, Recommender System Practice, ch. 2",
                      .parameters = lfmParameters()},
            .capabilities = implements<SimilarItems, FactorModel>(),
            .loss = Text::tr("Squared error"),
            .unscored = Text::tr("It has no training interactions, or no item in the history has any."),
            .fit = fitLfm};
}

} // namespace recscope
