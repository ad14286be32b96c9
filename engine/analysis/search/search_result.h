#pragma once

#include "engine/analysis/analysis.h"
#include "engine/analysis/search/search.h"

namespace recscope {

/// What a search's trials came to.
struct SearchFindings {
    /// Of the trials and the run set: on the validation part, or on the test interactions if there are no
    /// trials.
    Outcomes outcomes;
    std::optional<BestTrial> pick;
    /// Only of a trial that meets the requirements.
    std::optional<Outcome> onTest;
    bool underOtherSplit = false;
};

/// The metrics of a trade-off chart: the goal's, against the first that it bounds.
std::pair<const Metric*, const Metric*> tradeOffOf(const Goal& goal);

/// Tests the winner only if `finished`.
SearchFindings searchFindingsOf(const Pipeline& pipeline, const Experiment& experiment,
                                const Metrics& metrics, bool finished, const Job& job);

/// The winner, a row for each trial at these places, and the run set and the trials with their Pareto front.
/// A point's target counts through the run set, and then the trials.
Result resultOf(const SearchFindings& findings, const Experiment& experiment, const Pipeline& pipeline,
                const std::vector<std::size_t>& places, const Metric& x, const Metric& y);

} // namespace recscope
