#pragma once

#include "engine/compute/matrix.h"

namespace recscope {

/// exp(−KL(p‖q) − KL(q‖p)) between one topic mixture and many.
class MixSimilarity {
public:
    /// Each mixture has a share above 0 for every topic, or is empty and then similar to nothing.
    MixSimilarity(const Ragged<Scored>& mixes, Index topics);

    /// The length of a padded row with a place for each mixture.
    [[nodiscard]] std::size_t stride() const { return terms_.stride(); }
    void compare(std::span<const Scored> mix, std::span<float> similarities) const;

private:
    /// For each q, a column: ln q, then q, and then −Σ q ln q.
    Matrix terms_;
};

} // namespace recscope
