#pragma once

#include "engine/results/formats.h"

#include <QLocale>
#include <QString>

namespace recscope::ui {

/// In the window's language.
inline QString toQString(const Text& text) {
    return QString::fromStdString(text.translated());
}

/// Tooltips are parsed as HTML, so plain text must go through this.
QString asToolTip(const QString& text);
/// Buttons and menus take `&` for a shortcut, so users' text must go through this.
QString asCaption(const QString& text);

enum class Language { System, English, Chinese };

Language preferredLanguage();
void rememberLanguage(Language language);

/// For what is made afterwards. Numbers, and all that the subcommands write, stay English.
void applyLanguage(Language language, const QLocale& system = QLocale::system());

} // namespace recscope::ui
