#include "engine/models/latent/lfm.h"

#include "engine/models/latent/sgd_model.h"

namespace recscope {
namespace {

/// The history with target 1, and up to `ratio` times as many distinct unseen items with target 0. A draw is
/// a random training row's item, so popular items are the likelier negatives.
void drawWithNegatives(const Draw& draw, double ratio, std::vector<Example>& examples) {
    for (const Index item : draw.history.indices) {
        examples.push_back({draw.user, item, 1});
    }
    const auto wanted = static_cast<std::size_t>(ratio * static_cast<double>(draw.history.size()));
    const std::size_t most = std::min<std::size_t>(draw.history.size() + wanted, draw.observed.items.size());
    const Interactions& rows = draw.observed.byUser;
    std::size_t count = examples.size();
    examples.resize(most + 1);
    for (std::size_t tries = 0; tries < 3 * wanted && count < most; ++tries) {
        const Index item = rows.column(draw.random.below(rows.size()));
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

SgdRule lfmRule(const FitInput& input, std::string_view name) {
    const Settings& settings = input.settings;
    const double ratio = settings.number("ratio");
    const auto start = [](std::span<float> vector, Side, RandomStream& random) {
        const double bound = 1 / std::sqrt(static_cast<double>(vector.size()));
        std::ranges::generate(vector, [&] { return static_cast<float>(bound * random.uniform()); });
    };
    return {.key = trainingKey(input, name, {"rate", "decay", "regularization", "ratio"}),
            .width = static_cast<Index>(settings.count("factors")),
            .rate = settings.number("rate"),
            .decay = settings.number("decay"),
            .regularization = settings.number("regularization"),
            .shufflesAll = false,
            .examplesPerRow = 1 + ratio,
            .start = start,
            .draw = [ratio](const Draw& draw, std::vector<Example>& examples) {
                drawWithNegatives(draw, ratio, examples);
            }};
}

std::vector<Parameter> lfmParameters() {
    const Parameter ratio{
        .key = "ratio",
        .label = Text::tr("Negatives per row"),
        .help = Text::tr(
            "How many unseen items, popular ones more often, are drawn as counter-examples for each row. "
            "More raises accuracy up to about 10, and lowers coverage."),
        .initial = 5,
        .allowed = {0, 1000},
        .grid = {1, 2, 3, 5, 10, 20},
        .scale = Scale::Logarithmic};
    const Parameter decay{
        .key = "decay",
        .label = Text::tr("Decay of the rate"),
        .help = Text::tr("What the learning rate is multiplied by after each epoch. Lower settles sooner."),
        .initial = 0.9,
        .allowed = {0, 1},
        .grid = {0.7, 0.8, 0.9, 1},
        .advanced = true};
    return {epochsParameter(20),
            factorsParameter(100),
            ratio,
            rateParameter(0.02),
            regularizationParameter(0.01, {0, 10}, {0.001, 0.003, 0.01, 0.03, 0.1}),
            decay};
}

ModelMethod describeLfm() {
    return {.about = {.name = "lfm",
                      .label = Text::tr("LFM"),
                      .summary = Text::tr("Latent classes, from seen and unseen items."),
                      .citation = "Xiang Liang, Recommender System Practice, ch. 2",
                      .parameters = lfmParameters()},
            .hasSimilar = true,
            .loss = Text::tr("Squared error"),
            .unscored = Text::tr("It has no training row, or the history has no item that does."),
            .fit = fitLfm};
}

} // namespace recscope
