#pragma once

#include "ui/document/document.h"

namespace recscope::ui {

// A control for one of the study's fields. It edits the document, and follows it.

QWidget* makeFieldRow(Document& document, const Field<Filters>& field);
QWidget* makeFieldRow(Document& document, const Field<Protocol>& field);
/// For the experiment that is shown.
QWidget* makeFieldRow(Document& document, const Field<Experiment>& field);

} // namespace recscope::ui
