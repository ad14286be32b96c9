#include "engine/analysis/analysis.h"

#include "engine/text/error.h"

/// Declares the function where it calls it, so that an analysis takes one line.
#define ADD_ANALYSIS(describe)                                                                               \
    extern Analysis describe();                                                                              \
    all.push_back(describe())

namespace recscope {

// Not in an unnamed namespace, or the functions that it declares would be there too.
std::vector<Analysis> describeAnalyses() {
    std::vector<Analysis> all;
    ADD_ANALYSIS(describeComparison);
    ADD_ANALYSIS(describePublished);
    ADD_ANALYSIS(describeCurves);
    ADD_ANALYSIS(describeSearch);
    ADD_ANALYSIS(describeByTime);
    ADD_ANALYSIS(describeSegments);
    ADD_ANALYSIS(describeExposure);
    ADD_ANALYSIS(describeCosts);
    ADD_ANALYSIS(describeExamples);
    ADD_ANALYSIS(describePayoff);
    ADD_ANALYSIS(describeReplay);
    ADD_ANALYSIS(describeAttack);
    ADD_ANALYSIS(describeSurvey);
    ADD_ANALYSIS(describeAbTest);
    return all;
}

std::span<const Analysis> analyses() {
    static const std::vector<Analysis> all = describeAnalyses();
    return all;
}

const Analysis& findAnalysis(std::string_view key) {
    return *std::ranges::find(analyses(), key, &Analysis::key);
}

RunSet AnalysisInput::workingRunSet(const Job& job) const {
    if (comparison) {
        return runSet;
    }
    const Comparison tried = compare(firstFoldOf(pipeline), runSet, {metrics.front()}, job);
    if (tried.anyEvaluation() == nullptr) {
        throw Error(tried.runs.front().outcome.failure);
    }
    return workingRuns(tried);
}

Outcomes reportableOutcomes(const NeededRuns& needed, const Job& job) {
    Outcomes outcomes = outcomesOf(needed.pipeline, needed.batch, job);
    outcomes.withholdFileDetails();
    return outcomes;
}

} // namespace recscope
