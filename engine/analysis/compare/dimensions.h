#pragma once

#include "engine/evaluation/pipeline.h"

namespace recscope {

/// A way to divide the judged users, or the test rows.
struct Dimension {
    enum class Kind { History, Taste, UserAttribute, ItemPopularity, Category, Period };

    Kind kind = Kind::History;
    /// Of a user attribute.
    std::size_t attribute = 0;
    Text label;
    /// In no language.
    std::string key;

    [[nodiscard]] bool dividesUsers() const { return kind <= Kind::UserAttribute; }
};

/// Those that this data has.
std::vector<Dimension> dimensionsOf(const Pipeline& pipeline);

struct Division {
    std::vector<Text> labels;
    /// The segments of each judged user, or of each test row by its position. There may be several, or none.
    Ragged<Index> of;
};

/// Of the first fold.
Division divide(const Pipeline& pipeline, const Dimension& dimension, const Job& job);

} // namespace recscope
