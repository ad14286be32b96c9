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
        neighbourCountParameter(10, Text::tr("How many neighbours each item keeps. A higher k gives more "
                                             "stable lists, and favours popular items.")),
        {.key = "alpha",
         .label = Text::tr("Popularity penalty"),
         .help = Text::tr("How strongly popular items are penalised; 0.5 gives the cosine similarity. A "
                          "higher value favours niche items, but accuracy soon falls."),
         .defaultValue = 0.5,
         .allowed = {0, 1},
         .grid = {0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8}},
        {.key = "iuf",
         .label = Text::tr("Discount very active users (IUF)"),
         .help = Text::tr("Inverse user frequency: very active users count less towards item similarity. It "
                          "tends to raise accuracy a little."),
         .type = ParameterType::Flag},
        {.key = "normalize",
         .label = Text::tr("Normalise similarities"),
         .help = Text::tr("Scales each item's largest similarity to 1, so that niche items count as much as "
                          "popular ones. It tends to raise coverage."),
         .type = ParameterType::Flag,
         .stage = Stage::Rank},
        {.key = "agreement",
         .label = Text::tr("Rating agreement"),
         .help = Text::tr("The more a user's ratings of two items differ, the less that user adds to their "
                          "similarity. Exponential is the strictest."),
         .type = ParameterType::Choice,
         .choices = {{"none", Text::tr("None")},
                     {"inverse", Text::tr("Inverse")},
                     {"exp", Text::tr("Exponential")},
                     {"logistic", Text::tr("Logistic")}},
         .need = DataRequirement::Ratings},
        {.key = "shrink",
         .label = Text::tr("Shrinkage"),
         .help = Text::tr("Shrinks similarities that are based on few users. A higher value keeps obscure "
                          "items out of the lists."),
         .allowed = {0, 1'000'000},
         .grid = {0, 3, 10, 30, 100, 300},
         .scale = Scale::Logarithmic,
         .advanced = true},
        {.key = "max_activity",
         .label = Text::tr("Max. profile size"),
         .help = Text::tr("Users with more interactions than this are ignored when computing similarities; 0 "
                          "means no limit. Use it to exclude bulk buyers."),
         .type = ParameterType::Count,
         .allowed = {0, 1'000'000'000},
         .grid = {20, 50, 100, 300, 1000},
         .scale = Scale::Logarithmic,
         .special = SpecialValue{.label = Text::tr("all")},
         .advanced = true},
        neighbourhoodParameter(Neighbours::OfHistory),
        weightedParameter(),
        halfLifeParameter(),
        recencyParameter(),
    };
}

} // namespace

ModelMethod describeItemCf() {
    return {
        .about = {.name = "itemcf",
                  .label = Text::tr("ItemCF"),
                  .summary = Text::tr("Item-based kNN for top-N recommendation."),
                  .citation =
                      "Xiang Liang, Recommender System Practice, ch. 2; rating agreement after Liu Li, 2021",
                  .parameters = itemCfParameters()},
        .capabilities = implements<SimilarItems>(),
        .unscored = Text::tr("With this k, it is not a neighbour of any item in the history."),
        .fit = fitItemCf};
}

} // namespace recscope
