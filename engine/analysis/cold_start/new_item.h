#pragma once

#include "engine/evaluation/pipeline.h"
#include "engine/models/content/corpus.h"

namespace recscope {

/// A new item as a content model sees it: its keywords, its neighbours and who would be recommended it.
struct NewItem {
    struct Keyword {
        std::string word;
        double weight = 0;
        std::size_t items = 0;
    };
    struct Neighbour {
        Scored item;
        std::string sharedWords;
    };
    struct Recipient {
        Scored user;
        /// Where it would stand on their list, from 1, before any re-ranking.
        std::size_t rank = 0;
    };

    std::shared_ptr<const Fold> fold;
    /// The heaviest first.
    std::vector<Keyword> keywords;
    std::vector<Neighbour> neighbours;
    /// The best placed first.
    std::vector<Recipient> recipients;
    /// How many users have interactions.
    std::size_t users = 0;
    /// Why it has no place, and what happens to it then. Empty if it has one.
    Text fallback;
};

/// `model` must have a corpus. Nothing is fitted but that model, which is then remembered.
NewItem placeNewItem(const Pipeline& pipeline, const ModelSpec& model, std::size_t top,
                     const ItemWords& words, const Job& job);

struct TopicShare {
    Index topic = 0;
    std::string words;
    double share = 0;
};

/// The largest first. `model` must have topics.
std::vector<TopicShare> topicsOfNewItem(const Pipeline& pipeline, const ModelSpec& model,
                                        const ItemWords& words, const Job& job);

} // namespace recscope
