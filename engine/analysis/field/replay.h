#pragma once

#include "engine/analysis/plans.h"
#include "engine/data/summary.h"
#include "engine/evaluation/comparison.h"
#include "engine/results/result.h"

namespace recscope {

/// The share of a list that was in none of its user's earlier lists. It exists only in a replay.
const Metric& ssdMetric();

/// One test period of a replay.
struct Period {
    /// The first that is evaluated is 2.
    std::size_t number = 0;
    /// Of its test pairs. Empty if it has none.
    std::optional<TimeSpan> span;
    std::size_t testUsers = 0;
    std::size_t newUsers = 0;
    /// Of the test pairs.
    Ratio ofNewUsers;
    Ratio ofNewItems;
    /// The filters leave nothing to learn from before it, so it is not evaluated.
    bool filteredAway = false;
};

/// One run's results, period by period.
struct ReplayTimeline {
    /// Plain means over the periods, with `ssd`.
    Evaluation mean;
    std::vector<std::map<std::string, MetricValue, std::less<>>> byPeriod;
    std::vector<std::size_t> hits;
};

/// One run in a replay: retrained every period, retrained as planned, and under a random split.
struct ReplayedRun {
    NamedRun named;
    /// Why there are no results. Empty if there are.
    Text failure;
    ReplayTimeline fresh;
    /// Only where the plan refits less often.
    std::optional<ReplayTimeline> stale;
    /// Under a random split with a test set of the same size.
    Evaluation shuffled;

    [[nodiscard]] const ReplayTimeline& planned() const { return stale ? *stale : fresh; }
};

/// A temporal evaluation, in which each period is tested after training on all earlier ones.
struct Replay {
    ReplayPlan plan;
    Metrics metrics;
    std::vector<Period> periods;
    std::vector<ReplayedRun> runs;
    /// Over all periods.
    Ratio ofNewUsers;
    Ratio ofNewItems;
    bool returningOnly = false;
};

/// Its folds are the periods after the first. Throws Error for data without times.
Pipeline replayPipeline(const Pipeline& pipeline, const ReplayPlan& plan);

/// Only every so many periods have a fit of their own.
Pipeline refittingEvery(const Pipeline& periods, std::size_t interval);

/// Throws Error if no run works.
Replay replay(const Pipeline& pipeline, const RunSet& runSet, const ReplayPlan& plan, const Metrics& metrics,
              const Job& job);

/// The means in its first metric, and its charts by period, for returning users or for all. A second table
/// has the other audience. `pipeline` is the one that was replayed.
Result resultOf(const Replay& replay, bool returningOnly, const Pipeline& pipeline);

} // namespace recscope
