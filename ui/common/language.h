#pragma once

#include <QLocale>

namespace recscope::ui {

enum class Language { System, English, Chinese };

Language preferredLanguage();
void rememberLanguage(Language language);

/// For what is made afterwards. Numbers, and all that the subcommands write, stay English.
void applyLanguage(Language language, const QLocale& system = QLocale::system());

} // namespace recscope::ui
