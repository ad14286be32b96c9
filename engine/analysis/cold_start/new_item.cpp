#include "engine/analysis/cold_start/new_item.h"

#include "engine/analysis/explain/list_export.h"
#include "engine/models/content/lda.h"
#include "engine/text/strings.h"

namespace recscope {
namespace {

std::vector<NewItem::Recipient> recipientsAmong(std::span<const Scored> scores, const JudgedLists& lists) {
    std::vector<NewItem::Recipient> recipients;
    for (const Scored user : scores) {
        const std::span<const Listed> list = lists.lists[static_cast<std::size_t>(
            std::ranges::lower_bound(lists.users, user.index) - lists.users.begin())];
        const auto ahead = static_cast<std::size_t>(std::ranges::count_if(
            list, [&](const Listed& listed) { return !listed.fallback && listed.score >= user.score; }));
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
    constexpr std::size_t mostNeighbours = 30;
    const Trial trial{{.model = model, .top = top}};
    const std::shared_ptr<const Model> fitted = pipeline.model(trial, job.part(0, 2));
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
    TopK nearest(mostNeighbours);
    for (const Scored other : nearest.select(placement.similar)) {
        item.neighbours.push_back(
            {other, corpus.sharedWords(vector, corpus.vector(corpus.documents().places[other.index]))});
    }
    const std::vector<Index> users = usersOf(*item.fold);
    item.users = users.size();
    if (!placement.users.empty()) {
        item.recipients = recipientsAmong(placement.users, *pipeline.lists(trial, users, job.part(1, 2)));
    }
    if (item.neighbours.empty()) {
        const bool blank =
            trimmed(words.title).empty() && trimmed(words.text).empty() && words.labels.empty();
        item.fallback =
            Text::tr("%1 Until it has rows, it can reach a list only as fallback.")
                .with(blank
                          ? Text::tr("It has no text to be placed by.")
                          : Text::tr(
                                "Its words are all unknown here, or too common or too rare to place it by."));
    }
    return item;
}

std::vector<TopicShare> topicsOfNewItem(const Pipeline& pipeline, const ModelSpec& model,
                                        const ItemWords& words, const Job& job) {
    constexpr std::size_t mostTopics = 5;
    constexpr std::size_t wordsNamed = 6;
    const std::shared_ptr<const Model> fitted = pipeline.model({{model}}, job);
    const Topics& topics = *fitted->as<TextModel>()->topics();
    std::vector<TopicShare> shares;
    TopK largest(mostTopics);
    for (const auto [topic, share] : largest.select(topics.mixOf(topics.corpus().countsOf(words)))) {
        shares.push_back({topic, topics.words(topic, wordsNamed), static_cast<double>(share)});
    }
    return shares;
}

} // namespace recscope
