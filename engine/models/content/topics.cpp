#include "engine/models/content/content_space.h"
#include "engine/models/content/lda.h"
#include "engine/models/content/mix_similarity.h"
#include "engine/models/neighbourhood/neighbours.h"
#include "engine/models/time_weights.h"

namespace recscope {
namespace {

class TopicSpace final : public ContentSpace {
public:
    TopicSpace(std::shared_ptr<const Corpus> corpus, std::shared_ptr<const Topics> topics)
        : ContentSpace(std::move(corpus)),
          topics_(std::move(topics)),
          similarity_(topics_->mixes(), topics_->count()) {}

    [[nodiscard]] const Topics* topics() const override { return topics_.get(); }
    [[nodiscard]] Bag point(Index document) const override { return topics_->mixes()[document]; }
    [[nodiscard]] std::vector<Scored> pointOf(Bag counts) const override { return topics_->mixOf(counts); }

    void compare(Bag point, Accumulator& sums) const override {
        similarity_.compare(point, {sums.leading(similarity_.stride()), similarity_.stride()});
    }

    [[nodiscard]] Text shared(Index document, Index other) const override {
        const Scored strongest = std::ranges::max(point(document), {}, [&](Scored share) {
            return std::min(share.score, point(other)[share.index].score);
        });
        return Text::tr("both about %1").with(topics_->name(strongest.index));
    }

private:
    std::shared_ptr<const Topics> topics_;
    MixSimilarity similarity_;
};

std::shared_ptr<const Model> fitTopics(const FitInput& input) {
    const auto count = static_cast<Index>(input.settings.count("topics"));
    const std::size_t iterations = input.settings.count("iterations");
    const Key key = corpusKey(input).with("topics").with(count).with(iterations);
    const std::shared_ptr<const Corpus> corpus = corpusOf(input);
    const std::shared_ptr<const Topics> topics = input.cache.obtain<Topics>(key, input.job, [&] {
        return Topics(corpus, count, iterations, input.catalogueSeed, input.job.part(0, 2));
    });
    return fitContentVotes(input, std::make_shared<const TopicSpace>(corpus, topics), key);
}

} // namespace

ModelMethod describeTopics() {
    const Parameter topics{
        .key = "topics",
        .label = Text::tr("Topics"),
        .help =
            Text::tr("The number of LDA topics. More topics separate finer subjects, but need longer texts."),
        .type = ParameterType::Count,
        .defaultValue = 30,
        .allowed = {2, 1000},
        .grid = {5, 10, 20, 30, 50, 100},
        .scale = Scale::Logarithmic};
    const Parameter iterations{.key = "iterations",
                               .label = Text::tr("Iterations"),
                               .help = Text::tr("The number of Gibbs sampling passes over the words. More "
                                                "passes give more distinct topics, but take longer."),
                               .type = ParameterType::Count,
                               .defaultValue = 200,
                               .allowed = {1, 100'000},
                               .grid = {20, 50, 100, 200, 500},
                               .scale = Scale::Logarithmic};
    return {
        .about = {.name = "topics",
                  .label = Text::tr("Topics (LDA)"),
                  .summary = Text::tr("Items on the same topics as the user's items."),
                  .citation = "Xiang Liang, Recommender System Practice, ch. 3",
                  .need = DataRequirement::Words,
                  .parameters =
                      {neighbourCountParameter(
                           50,
                           Text::tr("How many neighbours with similar topics each item keeps. With a higher "
                                    "k, an item reaches more users but matches them less closely.")),
                       topics, iterations, neighbourhoodParameter(Neighbours::OfCandidate),
                       maxShareParameter(), halfLifeParameter(Stage::Rank), recencyParameter()}},
        .capabilities =
            implements<SimilarItems, Remarking, ScoresNewItems, WorksOnNewSite, TextModel, NewItemPlacer>(),
        .unscored =
            Text::tr("It is not among the k nearest neighbours, by topic, of the items in the history."),
        .fit = fitTopics};
}

} // namespace recscope
