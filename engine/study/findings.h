#pragma once

#include "engine/study/cold/payoff.h"
#include "engine/study/compare/costs.h"
#include "engine/study/compare/reproduction.h"
#include "engine/study/compare/segments.h"
#include "engine/study/compare/showings.h"
#include "engine/study/explainer.h"
#include "engine/study/field/ab_test.h"
#include "engine/study/field/attack.h"
#include "engine/study/field/replay.h"
#include "engine/study/field/survey_tally.h"
#include "engine/study/study.h"

namespace recscope {

struct ExampleUser {
    Index user = 0;
    std::size_t historyLength = 0;
    /// The few items that they rated highest.
    std::vector<Index> favourites;
    std::vector<ExplainedItem> list;
    /// For each place of the list.
    std::vector<bool> hits;
};

struct SearchFindings {
    /// Of the trials and the lineup: on the validation part, or on the test rows if there are no trials.
    Outcomes outcomes;
    std::optional<Pick> pick;
    /// Only of a trial that meets the requirements.
    std::optional<Outcome> onTest;
    bool underOtherSplit = false;
};

/// A part of a report that may fail without failing the rest. It has neither unless it was asked for.
template <typename Result>
struct Attempt {
    std::optional<Result> result;
    Text failure;
};

/// All that a report says of one experiment. What its layout leaves out is empty.
struct Findings {
    Experiment experiment;
    Pipeline pipeline;
    Comparison comparison;
    std::vector<Reproduction> reproductions;
    Outcomes publishedOutcomes;
    std::vector<NamedCurve> curves;
    Outcomes curveOutcomes;
    std::optional<SearchFindings> search;
    /// The same runs under a split by time, where the experiment's is random.
    std::optional<Comparison> byTime;
    std::vector<Breakdown> breakdowns;
    std::optional<Showings> showings;
    std::vector<Cost> costs;
    Attempt<Payoff> payoff;
    Attempt<Replay> replay;
    Attempt<Attack> attack;
    Attempt<std::vector<SurveyTally>> survey;
    Attempt<AbResult> abTest;
    /// Whose lists the examples show.
    std::optional<NamedRun> exampleRun;
    std::vector<ExampleUser> examples;

    /// In every outcome.
    void withholdFileDetails();
};

/// `pipeline` has the experiment's protocol. Throws Error if none of its runs works.
Findings findingsOf(const Pipeline& pipeline, const Study& study, const Experiment& experiment,
                    const Job& job);

/// The points of the curves that a report draws, and what they are judged on.
Batch curveBatch(const Experiment& experiment);
Pipeline curvePipeline(const Pipeline& pipeline, const Study& study, const Experiment& experiment,
                       const Job& job);

/// The trials, and the lineup beside them.
Batch searchBatch(const Experiment& experiment, const Metrics& metrics);

/// Empty unless the split is random, and the data has times.
std::optional<Pipeline> checkByTime(const Pipeline& pipeline);

/// The metrics of a trade-off chart: the goal's, against the first that it bounds.
std::pair<const Metric*, const Metric*> tradeOffOf(const Goal& goal);

/// Tests the winner only if `finished`.
SearchFindings searchFindingsOf(const Pipeline& pipeline, const Experiment& experiment,
                                const Metrics& metrics, bool finished, const Job& job);

} // namespace recscope
