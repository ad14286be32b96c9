#pragma once

#include "engine/analysis/analysis.h"
#include "engine/results/chart.h"

#include <set>

namespace recscope {

/// An experiment's curves, as far as they are known.
struct SweepState {
    const Experiment& experiment;
    const Pipeline& pipeline;
    EvaluationSet rows;
    std::span<const NamedCurve> curves;
    const Outcomes& outcomes;
};

/// One metric along the sweep, as curves or as a heat map. A point's target is its curve's place.
class SweepChart {
public:
    SweepChart(const Metric& metric, const SweepState& state);

    Chart chart;
    /// The styles of the curves that lack points.
    std::set<int> unfinished;

private:
    void addCurve(const Metric& metric, const SweepState& state, unsigned place);
    void addPublished(const Metric& metric, const SweepState& state);
    void addCells(const Metric& metric, const SweepState& state);
    void explainBlank(const Metric& metric, const SweepState& state);

    bool hasEstimates_ = false;
};

/// The curves that a report draws.
std::vector<NamedCurve> reportedCurves(const Experiment& experiment);

} // namespace recscope
