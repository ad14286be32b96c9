#pragma once

#include "ui/document/document.h"

class QCheckBox;

namespace recscope::ui {

/// Says whether the report has this part of the experiment that is shown, and follows the document.
QCheckBox* makeReportTick(Document& document, Extra extra, const QString& label = {});

} // namespace recscope::ui
