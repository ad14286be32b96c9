#pragma once

#include "engine/results/formats.h"

#include <QString>

namespace recscope::ui {

/// In the window's language.
inline QString shown(const Text& text) {
    return QString::fromStdString(text.translated());
}

/// Tooltips are parsed as HTML, so plain text must go through this.
QString asToolTip(const QString& text);
/// Buttons and menus take `&` for a shortcut, so users' text must go through this.
QString asCaption(const QString& text);

} // namespace recscope::ui
