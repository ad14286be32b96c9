#pragma once

#include "engine/data/summary.h"
#include "engine/study/study.h"

namespace recscope {

/// What one analysis gave for a report.
struct Finding {
    const Analysis* analysis = nullptr;
    Result result;
    /// Only an optional analysis may fail without failing the report.
    Text failure;
};

/// All that a report says of one experiment.
struct ExperimentFindings {
    /// Its comparison has no failure that quotes a file.
    AnalysisInput input;
    /// The same comparison, with every failure in full.
    Comparison comparison;
    /// In the order in which they were computed.
    std::vector<Finding> findings;
};

/// All that is measured for a report.
struct StudyFindings {
    Summary summary;
    std::vector<ExperimentFindings> experiments;
};

/// `pipeline` is on the study's data. Throws Error if none of an experiment's runs works.
StudyFindings findingsOfStudy(const Pipeline& pipeline, const Study& study, const Job& job);

/// Those that the experiment's report has, which come either before its comparison or after it.
std::vector<const Analysis*> reportedAnalyses(const Study& study, const Experiment& experiment,
                                              bool computedFirst);

} // namespace recscope
