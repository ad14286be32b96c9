#pragma once

#include "engine/evaluation/comparison.h"

namespace recscope {

/// Accuracy by profile size: how it grows with the interactions known of a user who was not in training.
struct ProfileSizeCurve {
    struct Point {
        std::optional<double> value;
        std::optional<Interval> interval;
        std::optional<Difference> overPopular;
    };
    struct Curve {
        NamedRun named;
        /// One for each of `known`, or none if the run cannot work.
        std::vector<Point> points;
        Text failure;
        /// The smallest profile from which it is significantly better than Popular, and stays so.
        std::optional<std::size_t> overtakesAt;
    };

    const Metric* metric = nullptr;
    std::vector<std::size_t> known;
    std::size_t users = 0;
    /// Whether a user's first interactions are chosen by time, or at random.
    bool byTime = false;
    /// Popular's value, which does not depend on the profile.
    std::optional<double> popular;
    std::vector<Curve> curves;
};

/// The held-out users and their fits. It is the pipeline itself if that holds out users.
Pipeline profileSizePipeline(const Pipeline& pipeline);

/// Uses precision if the metric does not count hits. Throws Error if too few users have large enough
/// profiles.
ProfileSizeCurve profileSizeCurveOf(const Pipeline& pipeline, const RunSet& runSet, const Metric& wanted,
                                    const Job& job);

} // namespace recscope
