#include "engine/study/findings.h"

#include "engine/text/error.h"

namespace recscope {
namespace {

Finding findingOf(const Analysis& analysis, const AnalysisInput& input, const Job& job) {
    try {
        return {&analysis, analysis.run(input, job)};
    } catch (const Error& error) {
        if (!analysis.optional) {
            throw;
        }
        return {&analysis, {.title = analysis.label}, error.text()};
    }
}

ExperimentFindings findingsOf(const Pipeline& pipeline, const Study& study, const Experiment& experiment,
                              const Job& job) {
    const std::vector<const Analysis*> first = reportedAnalyses(study, experiment, true);
    const std::vector<const Analysis*> rest = reportedAnalyses(study, experiment, false);
    std::size_t step = 0;
    const auto part = [&] { return job.part(step++, first.size() + 1 + rest.size()); };
    AnalysisInput input = study.inputFor(experiment, pipeline);
    std::vector<Finding> findings;
    const auto add = [&](const Analysis* analysis) {
        findings.push_back(findingOf(*analysis, input, part()));
    };

    std::ranges::for_each(first, add);
    Comparison comparison = compare(input.pipeline, input.runSet, input.metrics, part());
    if (comparison.anyEvaluation() == nullptr) {
        throw Error(Text::tr("%1: %2").with(experiment.name, comparison.runs.front().outcome.failure));
    }
    input.runSet = workingRuns(comparison);
    input.metrics = comparison.metrics;
    input.comparison = comparison;
    std::ranges::for_each(input.comparison->runs, &Outcome::withholdFileDetails, &ComparedRun::outcome);
    std::ranges::for_each(rest, add);
    return {std::move(input), std::move(comparison), std::move(findings)};
}

} // namespace

std::vector<const Analysis*> reportedAnalyses(const Study& study, const Experiment& experiment,
                                              bool computedFirst) {
    std::vector<const Analysis*> reported;
    for (const Analysis& analysis : analyses()) {
        if (analysis.computedFirst == computedFirst && study.report.has(analysis, experiment)) {
            reported.push_back(&analysis);
        }
    }
    return reported;
}

StudyFindings findingsOfStudy(const Pipeline& pipeline, const Study& study, const Job& job) {
    const Summary summary = summarise(pipeline.dataset(), *pipeline.prepared(job), pipeline.categories());
    std::vector<ExperimentFindings> experiments;
    experiments.reserve(study.experiments.size());
    for (const Experiment& experiment : study.experiments) {
        experiments.push_back(
            findingsOf(pipeline, study, experiment, job.part(experiments.size(), study.experiments.size())));
    }
    return {summary, std::move(experiments)};
}

} // namespace recscope
