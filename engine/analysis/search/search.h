#pragma once

#include "engine/analysis/plans.h"
#include "engine/analysis/search/space.h"

namespace recscope {

/// Throws UsageError for a spec that cannot be read, or a model that cannot give one of the metrics.
std::vector<SearchSpace> searchSpacesOf(const SearchPlan& plan, std::size_t top);

/// Bayesian optimisation under the plan's constraints. It is given only the validation pipeline, so it cannot
/// see the test set. It reports each trial as it ends, and ends early if it finds no settings left to try.
/// Throws Error if the data cannot serve a model or a metric.
void search(const Pipeline& validation, const SearchPlan& plan, std::size_t top, const Job& job,
            const std::function<void(const Run&, const Outcome&)>& report);

/// The winner's results on the first fold's test set. The search has seen those of the other folds.
Outcome testWinner(const Pipeline& pipeline, const Run& winner, const Metrics& metrics, const Job& job);

/// A sentence for each constraint that is violated on the test set.
std::vector<Text> violatedConstraints(const Goal& goal, const Evaluation& onTest);

} // namespace recscope
