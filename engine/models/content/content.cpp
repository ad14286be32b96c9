#include "engine/models/content/content_space.h"
#include "engine/models/neighbourhood/neighbours.h"
#include "engine/models/time_weights.h"

namespace recscope {
namespace {

std::shared_ptr<const Model> fitContent(const FitInput& input) {
    return fitContentVotes(input, std::make_shared<const WordSpace>(corpusOf(input)), corpusKey(input));
}

} // namespace

ModelMethod describeContent() {
    return {
        .about = {.name = "content",
                  .label = Text::tr("Content-based"),
                  .summary = Text::tr("Items with text similar to the user's items."),
                  .citation = "Xiang Liang, Recommender System Practice, ch. 3",
                  .need = DataRequirement::Words,
                  .parameters =
                      {neighbourCountParameter(
                           10,
                           Text::tr("How many neighbours with similar text each item keeps. With a higher k, "
                                    "an item reaches more users but matches them less closely.")),
                       neighbourhoodParameter(Neighbours::OfCandidate), maxShareParameter(),
                       halfLifeParameter(Stage::Rank), recencyParameter()}},
        .capabilities =
            implements<SimilarItems, Remarking, ScoresNewItems, WorksOnNewSite, TextModel, NewItemPlacer>(),
        .unscored =
            Text::tr("It is not among the k nearest neighbours, by text, of the items in the history."),
        .fit = fitContent};
}

} // namespace recscope
