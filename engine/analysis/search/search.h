#pragma once

#include "engine/analysis/plans.h"
#include "engine/analysis/search/space.h"

namespace recscope {

/// Throws UsageError for a spec that cannot be read, or a model that cannot give one of the metrics.
std::vector<SearchSpace> searchSpacesOf(const SearchPlan& plan, std::size_t top);

/// Bayesian optimisation under the plan's requirements. It is given the validation part alone, so it cannot
/// see a test row. It reports each trial as it ends, and ends early if it finds no settings left to try.
/// Throws Error if the data cannot serve a model or a metric.
void search(const Pipeline& validation, const SearchPlan& plan, std::size_t top, const Job& job,
            const std::function<void(const Run&, const Outcome&)>& report);

/// The winner's figures on the first fold's test rows. The other folds' were among the rows searched on.
Outcome testWinner(const Pipeline& pipeline, const Run& winner, const Metrics& metrics, const Job& job);

/// A sentence for each requirement that fails on the test rows.
std::vector<Text> brokenRequirements(const Goal& goal, const Evaluation& onTest);

} // namespace recscope
