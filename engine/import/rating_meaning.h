#pragma once

#include "engine/data/dataset.h"

namespace recscope {

/// What a column of ratings says beyond its numbers.
struct RatingMeaning {
    /// It holds yes and no, and only the rows that say yes count.
    bool verdict = false;
    /// The value that stands for "not rated".
    std::optional<float> unrated;
};

/// Only 1 and 0, or 1 and -1. One of the two may be absent.
bool holdsOnlyYesAndNo(std::span<const float> ratings);

/// `unratedOption` is as for `--unrated`.
RatingMeaning meaningOf(std::span<const float> ratings, const std::string& unratedOption);

/// Moves the rows that say no to `declined`. Returns a note on what it changed, which may be empty.
Text applyMeaning(const RatingMeaning& meaning, RawRows& rows, RawRows& declined, const Text& column);

} // namespace recscope
