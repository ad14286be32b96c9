#include "ui/common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

namespace recscope::ui {
namespace {

constexpr const char* languageSetting = "language";

/// In the order of the enumeration.
QStringList languageWords() {
    return {"system", "en", "zh_CN"};
}

} // namespace

Language preferredLanguage() {
    return static_cast<Language>(
        std::max<qsizetype>(0, languageWords().indexOf(QSettings().value(languageSetting).toString())));
}

void rememberLanguage(Language language) {
    QSettings().setValue(languageSetting, languageWords().at(static_cast<int>(language)));
}

void applyLanguage(Language language, const QLocale& system) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const bool systemIsChinese =
        QLocale(system.uiLanguages().value(0)).script() == QLocale::SimplifiedHanScript;
    if (language == Language::English || (language == Language::System && !systemIsChinese)) {
        return;
    }
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm",
                                QString(":/recscope_zh_CN.qm")}) {
        if (auto* translator = new QTranslator(qApp); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace recscope::ui
