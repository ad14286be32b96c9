#pragma once

#include "engine/data/profile.h"
#include "engine/models/model.h"

namespace recscope {

/// Who is among the k nearest of whom.
struct Neighbourhood {
    bool ofUsers = false;
    std::size_t k = 0;
    /// Whose nearest were looked up: everyone's, or in large data an even sample's.
    std::size_t asked = 0;
    /// Of the similarities to the k nearest, without the outliers.
    std::vector<Bin> similarities;
    /// How many similarities are so high that they would squeeze the rest into one bin.
    std::size_t outliers = 0;
    /// Each user or item with a training row, scored by how many others have it among their nearest, the
    /// highest first.
    std::vector<Scored> hubs;
};

/// Of users where the method has `SimilarUsers`, and otherwise of items.
Neighbourhood neighbourhoodOf(const Model& model, const ModelSpec& spec, const Training& training,
                              const Job& job);

} // namespace recscope
