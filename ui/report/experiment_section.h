#pragma once

#include "engine/study/findings.h"
#include "ui/report/report.h"

namespace recscope::ui {

/// Its number and name.
QString experimentHeading(const Study& study, std::size_t place);

/// Appends what was found in one of the study's experiments.
void addExperimentSection(Report& report, const Study& study, std::size_t place, const Findings& findings);

} // namespace recscope::ui
