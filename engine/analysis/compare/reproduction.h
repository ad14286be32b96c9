#pragma once

#include "engine/analysis/experiment.h"

namespace recscope {

/// A published figure beside ours.
struct Reproduction {
    Published published;
    /// The figure or, over another run, its gain as a share. Empty if it could not be measured.
    std::optional<double> measured;
    bool agrees = false;
};

/// What must be evaluated for these figures.
Batch batchFor(std::span<const Published> published);

std::vector<Reproduction> reproduce(std::span<const Published> published, const Outcomes& outcomes);

} // namespace recscope
