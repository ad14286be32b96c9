#pragma once

#include "engine/analysis/plans.h"
#include "engine/data/summary.h"
#include "engine/evaluation/comparison.h"
#include "engine/results/result.h"

namespace recscope {

/// The share of a list that was in none of its user's earlier lists. It exists only in a replay.
const Metric& ssdMetric();

struct Period {
    /// The first that is judged is 2.
    std::size_t number = 0;
    /// Of its test pairs. Empty if it has none.
    std::optional<TimeSpan> span;
    std::size_t judgedUsers = 0;
    std::size_t newUsers = 0;
    /// Of the test pairs.
    Ratio ofNewUsers;
    Ratio ofNewItems;
    /// The filters leave nothing to learn from before it, so it is not evaluated.
    bool filteredAway = false;
};

/// One run's way through the periods.
struct Course {
    /// Plain means over the periods, with `ssd`.
    Evaluation mean;
    std::vector<std::map<std::string, Figure, std::less<>>> byPeriod;
    std::vector<std::size_t> hits;
};

struct ReplayedRun {
    NamedRun named;
    /// Why there are no figures. Empty if there are.
    Text failure;
    Course fresh;
    /// Only where the plan refits less often.
    std::optional<Course> stale;
    /// With as many test rows, drawn at random from all.
    Evaluation shuffled;

    [[nodiscard]] const Course& planned() const { return stale ? *stale : fresh; }
};

struct Replay {
    ReplayPlan plan;
    Metrics metrics;
    std::vector<Period> periods;
    std::vector<ReplayedRun> runs;
    /// Over all periods.
    Ratio ofNewUsers;
    Ratio ofNewItems;
    bool leadsWithReturning = false;
};

/// Its folds are the periods after the first. Throws Error for data without times.
Pipeline replayPipeline(const Pipeline& pipeline, std::size_t periods);

/// Only every so many periods have a fit of their own.
Pipeline refittingEvery(const Pipeline& periods, std::size_t interval);

/// Throws Error if no run works.
Replay replay(const Pipeline& pipeline, const Lineup& lineup, const ReplayPlan& plan, const Metrics& metrics,
              const Job& job);

/// The means in its first metric, and its charts by period, for returning users or for all. A second table
/// has the other audience. `pipeline` is the one that was replayed.
Result resultOf(const Replay& replay, bool returningOnly, const Pipeline& pipeline);

} // namespace recscope
