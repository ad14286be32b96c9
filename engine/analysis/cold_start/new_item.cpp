#include "engine/analysis/cold_start/new_item.h"

#include "engine/analysis/explain/list_export.h"
#include "engine/models/content/lda.h"
#include "engine/text/strings.h"

namespace recscope {
namespace {

std::vector<NewItem::Recipient> recipientsAmong(std::span<const Scored> scores, const TestLists& lists) {
    std::vector<NewItem::Recipient> recipients;
    for (const Scored user : scores) {
        const std::span<const RankedItem> list = lists.lists[static_cast<std::size_t>(
            std::ranges::lower_bound(lists.cases, user.index) - lists.cases.begin())];
        const auto ahead = static_cast<std::size_t>(std::ranges::count_if(
            list, [&](const RankedItem& listed) { return !listed.fallback && listed.score >= user.score; }));
        if (ahead < lists.top) {
            recipients.push_back({user, ahead + 1});
        }
    }
    std::ranges::sort(recipients, {}, [](const NewItem::Recipient& each) {
        return std::tuple(each.rank, -each.user.score, each.user.index);
    });
    return recipients;
}

} // namespace

NewItem placeNewItem(const Pipeline& pipeline, const ModelSpec& model, std::size_t top,
                     const ItemWords& words, const Job& job) {
    constexpr std::size_t maxNeighbours = 30;
    const FoldRun foldRun{{.model = model, .top = top}};
    const std::shared_ptr<const Model> fitted = pipeline.model(foldRun, job.part(0, 2));
    const Corpus& corpus = fitted->as<TextModel>()->corpus();
    const std::vector<Scored> counts = corpus.countsOf(words);
    const std::vector<Scored> vector = corpus.vectorOf(counts);
    const Placement placement = fitted->scorer(model.settings, job)->as<NewItemPlacer>()->place(counts);

    NewItem item{pipeline.fold(0, job)};
    TopK keywords(vector.size() + 1);
    for (const auto [word, weight] : keywords.select(vector)) {
        item.keywords.push_back(
            {std::string(corpus.word(word)), static_cast<double>(weight), corpus.documentsWith(word)});
    }
    TopK nearest(maxNeighbours);
    for (const Scored other : nearest.select(placement.similar)) {
        item.neighbours.push_back(
            {other, corpus.sharedWords(vector, corpus.vector(corpus.documents().places[other.index]))});
    }
    const std::vector<Index> users = usersOf(*item.fold);
    item.users = users.size();
    if (!placement.users.empty()) {
        item.recipients = recipientsAmong(placement.users, *pipeline.lists(foldRun, users, job.part(1, 2)));
    }
    if (item.neighbours.empty()) {
        const bool blank =
            trimmed(words.title).empty() && trimmed(words.text).empty() && words.labels.empty();
        item.fallback =
            Text::tr("%1 Until it has interactions, it can only be recommended by the fallback.")
                .with(blank ? Text::tr("It has no text to score it by.")
                            : Text::tr("All its words are unknown, too common or too rare to score it by."));
    }
    return item;
}

std::vector<TopicShare> topicsOfNewItem(const Pipeline& pipeline, const ModelSpec& model,
                                        const ItemWords& words, const Job& job) {
    constexpr std::size_t maxTopics = 5;
    constexpr std::size_t wordsNamed = 6;
    const std::shared_ptr<const Model> fitted = pipeline.model({{model}}, job);
    const Topics& topics = *fitted->as<TextModel>()->topics();
    std::vector<TopicShare> shares;
    TopK largest(maxTopics);
    for (const auto [topic, share] : largest.select(topics.mixOf(topics.corpus().countsOf(words)))) {
        shares.push_back({topic, topics.words(topic, wordsNamed), static_cast<double>(share)});
    }
    return shares;
}

} // namespace recscope
