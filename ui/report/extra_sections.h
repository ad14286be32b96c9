#pragma once

#include "engine/study/findings.h"
#include "ui/report/section_writer.h"

namespace recscope::ui {

/// New users, and the field tests, as far as the experiment asks for them.
void addExtraSections(SectionWriter& writer, const Study& study, const Findings& findings);

} // namespace recscope::ui
