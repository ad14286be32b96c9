#pragma once

#include "engine/evaluation/comparison.h"

namespace recscope {

/// Accuracy against how many rows are known of a user whom no model was fitted on.
struct Payoff {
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
        /// The fewest rows from which it is clearly better than Popular, and stays so.
        std::optional<std::size_t> overtakesAt;
    };

    const Metric* metric = nullptr;
    std::vector<std::size_t> known;
    std::size_t users = 0;
    /// Whether a user's first rows go by time, or by chance.
    bool byTime = false;
    /// Popular's figure, which no known row changes.
    std::optional<double> popular;
    std::vector<Curve> curves;
};

/// The held-out users and their fits. It is the pipeline itself if that holds out users.
Pipeline payoffPipeline(const Pipeline& pipeline);

/// Precision stands in for a metric that does not count hits. Throws Error if too few users have enough rows.
Payoff payoffOf(const Pipeline& pipeline, const Lineup& lineup, const Metric& wanted, const Job& job);

} // namespace recscope
