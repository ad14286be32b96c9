#pragma once

#include "engine/data/tags.h"
#include "engine/evaluation/pipeline.h"

namespace recscope {

/// A tag proposed for an item, from similar items that have it.
struct TagSuggestion {
    Index item = 0;
    std::string tag;
    /// The sum of the similarities of its nearest tagged items that have the tag.
    double strength = 0;
    /// The most similar of them, and what the two share.
    Index like = 0;
    Text shared;
};

/// Tags of the tagged items that are most like each item by content, the strongest first. None is one that
/// the item has, or that was rejected for it. `pipeline` is on data that has the tags.
std::vector<TagSuggestion> suggestTags(const Pipeline& pipeline, const Tags& tags, const Job& job);

} // namespace recscope
