#pragma once

#include "engine/evaluation/pipeline.h"

namespace recscope {

/// A way to segment the test users, or the test interactions.
struct Dimension {
    enum class Kind { History, Taste, UserAttribute, ItemPopularity, Category, Period };

    Kind kind = Kind::History;
    /// Of a user attribute.
    std::size_t attribute = 0;
    Text label;
    /// Never translated.
    std::string key;

    [[nodiscard]] bool dividesUsers() const { return kind <= Kind::UserAttribute; }
};

/// Those that this data has.
std::vector<Dimension> dimensionsOf(const Pipeline& pipeline);

/// The segments along one dimension, and who or what is in each.
struct Segmentation {
    std::vector<Text> labels;
    /// The segments of each test case, or of each test interaction by its position. There may be several, or
    /// none.
    Ragged<Index> of;
};

/// Of the first fold.
Segmentation divide(const Pipeline& pipeline, const Dimension& dimension, const Job& job);

} // namespace recscope
