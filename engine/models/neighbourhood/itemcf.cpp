#include "engine/models/neighbourhood/item_vote_model.h"

namespace recscope {
namespace {

std::shared_ptr<const Model> fitItemCf(const FitInput& input) {
    const Settings& settings = input.settings;
    ItemSimilarity::Terms terms{.voterExponent = 1 - settings.number("alpha"),
                                .candidateExponent = settings.number("alpha"),
                                .shrink = settings.number("shrink"),
                                .agreement =
                                    static_cast<ItemSimilarity::Agreement>(settings.count("agreement"))};
    const std::size_t maxActivity = settings.count("max_activity");
    const bool iuf = settings.flag("iuf");
    for (const std::size_t activity : input.training->byUser.rowLengths()) {
        const float weight = iuf && activity > 0 ? inverseFrequency(activity) : 1;
        terms.userWeights.push_back(maxActivity > 0 && activity > maxActivity ? 0 : weight);
    }
    return std::make_shared<const ItemVoteModel>(input, std::move(terms),
                                                 settings.choice("neighbourhood") == "candidate");
}

std::vector<Parameter> itemCfParameters() {
    return {
        neighbourCountParameter(
            10,
            Text::tr(
                "How many similar items each item votes for. More gives steadier but more popular lists.")),
        {.key = "alpha",
         .label = Text::tr("Popularity penalty"),
         .help = Text::tr(
             "How much a candidate's popularity counts against it. 0.5 is the cosine; more gives rarer "
             "items and, soon, less accuracy."),
         .initial = 0.5,
         .allowed = {0, 1},
         .grid = {0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8}},
        {.key = "iuf",
         .label = Text::tr("Discount very active users (IUF)"),
         .help = Text::tr(
             "A user with many items says less about any two of them. It tends to raise accuracy a little."),
         .type = ParameterType::Flag},
        {.key = "normalize",
         .label = Text::tr("Normalise similarities"),
         .help = Text::tr(
             "Scales each item's strongest vote to 1, so that niche items are heard. It tends to raise "
             "coverage."),
         .type = ParameterType::Flag,
         .stage = Stage::Rank},
        {.key = "agreement",
         .label = Text::tr("Rating agreement"),
         .help = Text::tr(
             "A user links two items less, the more their two ratings differ. Exponential is the strictest."),
         .type = ParameterType::Choice,
         .choices = {{"none", Text::tr("None")},
                     {"inverse", Text::tr("Inverse")},
                     {"exp", Text::tr("Exponential")},
                     {"logistic", Text::tr("Logistic")}},
         .need = Need::Ratings},
        {.key = "shrink",
         .label = Text::tr("Shrink"),
         .help = Text::tr(
             "Weakens similarities that rest on few users. More keeps obscure items out of the lists."),
         .allowed = {0, 1'000'000},
         .grid = {0, 3, 10, 30, 100, 300},
         .scale = Scale::Logarithmic,
         .advanced = true},
        {.key = "max_activity",
         .label = Text::tr("Most rows per user"),
         .help = Text::tr(
             "Users with more rows than this link no items; 0 is no limit. Lower shuts out bulk buyers."),
         .type = ParameterType::Count,
         .allowed = {0, 1'000'000'000},
         .grid = {20, 50, 100, 300, 1000},
         .scale = Scale::Logarithmic,
         .special = Special{.label = Text::tr("all")},
         .advanced = true},
        neighbourhoodParameter(Neighbours::OfHistory),
        weightedParameter(),
    };
}

} // namespace

ModelMethod describeItemCf() {
    return {
        .about = {.name = "itemcf",
                  .label = Text::tr("ItemCF"),
                  .summary = Text::tr("Items like the ones a user already has."),
                  .citation =
                      "Xiang Liang, Recommender System Practice, ch. 2; rating agreement after Liu Li, 2021",
                  .parameters = itemCfParameters()},
        .capabilities = implements<SimilarItems>(),
        .unscored = Text::tr("No item of the history speaks for it: with this k, none is near enough."),
        .fit = fitItemCf};
}

} // namespace recscope
