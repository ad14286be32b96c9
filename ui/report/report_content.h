#pragma once

#include "engine/data/summary.h"
#include "engine/study/findings.h"
#include "ui/report/report.h"

namespace recscope::ui {

/// All that is measured for a report.
struct StudyFindings {
    Summary summary;
    /// For each experiment.
    std::vector<Findings> experiments;
};

/// `pipeline` is on the study's data, with its protocol.
StudyFindings findingsOfStudy(const Pipeline& pipeline, const Study& study, const Job& job);

/// The title, the notes, the paper and the figures' styles may have changed since the findings were made.
/// `dataChanged` says that the study was written for other data.
Report reportOf(const Study& study, const StudyFindings& findings, bool dataChanged);

} // namespace recscope::ui
