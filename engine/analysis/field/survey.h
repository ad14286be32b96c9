#pragma once

#include "engine/analysis/plans.h"
#include "engine/evaluation/comparison.h"

namespace recscope {

/// The plan's two runs. Throws Error if the lineup has only one.
std::array<NamedRun, 2> surveyRuns(const Lineup& lineup, const SurveyPlan& plan);

/// Throws Error if the run cannot make a list for someone who is not in the data.
void requireServing(const Pipeline& pipeline, const Run& run);

/// What tells a run from others in a file of responses.
std::string surveyRunText(const Run& run);

struct SurveyItem {
    Index item = 0;
    /// In words for a participant, which name no model, score or other user.
    Text reason;
};

/// At most ten items, for someone who likes the picks.
std::vector<SurveyItem> surveyList(const Pipeline& serving, const Run& run, std::span<const Index> picks,
                                   const Job& job);

} // namespace recscope
