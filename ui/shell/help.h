#pragma once

class QWidget;

namespace recscope::ui {

/// Lists every model, parameter, split and metric, from their own descriptions.
void showGlossary(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace recscope::ui
