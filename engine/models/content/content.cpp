#include "engine/models/content/content_space.h"
#include "engine/models/neighbourhood/neighbours.h"

namespace recscope {
namespace {

std::shared_ptr<const Model> fitContent(const FitInput& input) {
    return fitContentVotes(input, std::make_shared<const WordSpace>(corpusOf(input)), corpusKey(input));
}

} // namespace

ModelMethod describeContent() {
    return {
        .about = {.name = "content",
                  .label = Text::tr("Content"),
                  .summary = Text::tr("Items with the words of those a user has."),
                  .citation = "Xiang Liang, Recommender System Practice, ch. 3",
                  .need = Need::Words,
                  .parameters = {neighbourCountParameter(
                                     10, Text::tr("How many items with like words count for each item. "
                                                  "More reaches more users, and less aptly.")),
                                 neighbourhoodParameter(Neighbours::OfCandidate), maxShareParameter()}},
        .capabilities =
            implements<SimilarItems, Remarking, ScoresNewItems, WorksOnNewSite, TextModel, NewItemPlacer>(),
        .unscored = Text::tr(
            "No item of the history speaks for it: with this k, none has words that are near enough."),
        .fit = fitContent};
}

} // namespace recscope
