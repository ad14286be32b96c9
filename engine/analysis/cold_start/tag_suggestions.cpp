#include "engine/analysis/cold_start/tag_suggestions.h"

#include "engine/compute/parallel.h"
#include "engine/models/content/content_space.h"

#include <map>

namespace recscope {
namespace {

constexpr std::size_t taggedNeighbours = 10;
constexpr std::size_t maxForAnItem = 3;
constexpr std::size_t maxSuggestions = 500;
/// Under this, two items share no more than a common word.
constexpr float minSimilarity = 0.05F;

/// For each word, the tagged documents that have it.
Ragged<Scored> taggedPostings(const Corpus& corpus, const std::vector<std::vector<std::string>>& tagsOf) {
    Ragged<Scored> vectors;
    for (Index document = 0; document < tagsOf.size(); ++document) {
        vectors.appendRow(tagsOf[document].empty() ? Bag() : corpus.vector(document));
    }
    return transposed(vectors, corpus.wordCount());
}

} // namespace

std::vector<TagSuggestion> suggestTags(const Pipeline& pipeline, const Tags& tags, const Job& job) {
    if (tags.given().empty()) {
        return {};
    }
    const std::shared_ptr<const Model> model = pipeline.model({parseRun("content")}, job.part(0, 2));
    const Corpus& corpus = model->as<TextModel>()->corpus();
    const IndexMap& documents = corpus.documents();
    const Entities& items = *pipeline.dataset().items;
    std::vector<std::vector<std::string>> tagsOf(documents.size());
    std::ranges::transform(documents.indices, tagsOf.begin(),
                           [&](Index item) { return tags.of(items.ids[item]); });
    const Ragged<Scored> postings = taggedPostings(corpus, tagsOf);

    const auto byStrength = [](const TagSuggestion& first, const TagSuggestion& second) {
        return std::tie(second.strength, first.item, first.tag) <
               std::tie(first.strength, second.item, second.tag);
    };
    const auto suggestFor = [&](Index item, std::span<const Scored> nearest) {
        std::vector<TagSuggestion> own;
        for (const auto [other, similarity] : nearest) {
            for (const std::string& tag : tagsOf[other]) {
                const auto found = std::ranges::find(own, tag, &TagSuggestion::tag);
                (found != own.end() ? *found
                                    : own.emplace_back(TagSuggestion{item, tag, 0, documents.indices[other]}))
                    .strength += static_cast<double>(similarity);
            }
        }
        std::erase_if(own, [&](const TagSuggestion& each) {
            return tags.isSettled({items.ids[item], each.tag});
        });
        std::ranges::sort(own, byStrength);
        own.resize(std::min(own.size(), maxForAnItem));
        return own;
    };
    std::vector<std::vector<TagSuggestion>> byDocument(documents.size());
    const Job suggesting = job.part(1, 2);
    suggesting.begin(Text::tr("Suggesting tags"));
    inParallel(documents.size(), suggesting, [&](WorkQueue& queue) {
        Accumulator sums(documents.size());
        TopK best(taggedNeighbours);
        queue.forEach([&](Index document) {
            sums.clear();
            for (const auto [word, weight] : corpus.vector(document)) {
                sums.add(postings[word], weight);
            }
            byDocument[document] =
                suggestFor(documents.indices[document], best.select(sums.positive(), [&](Scored other) {
                    return TopK::unless(other.index == document || other.score < minSimilarity, other.score);
                }));
        });
    });
    std::vector<TagSuggestion> all;
    std::ranges::for_each(byDocument, [&](std::vector<TagSuggestion>& own) {
        std::ranges::move(own, std::back_inserter(all));
    });
    std::ranges::sort(all, byStrength);
    all.resize(std::min(all.size(), maxSuggestions));
    const std::unique_ptr<Scorer> scorer = model->scorer(parseRun("content").model.settings, job);
    std::ranges::for_each(all, [&](TagSuggestion& each) {
        each.shared = scorer->as<SimilarItems>()->shared(each.item, each.like);
    });
    return all;
}

} // namespace recscope
