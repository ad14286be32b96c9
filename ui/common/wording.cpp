#include "ui/common/wording.h"

#include "engine/text/text.h"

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

std::string translated(const char* pattern) {
    const QString text = QCoreApplication::translate("recscope::Text", pattern);
    // In some functions lupdate loses track of the namespace.
    return (text != pattern ? text : QCoreApplication::translate("Text", pattern)).toStdString();
}

} // namespace

QString asToolTip(const QString& text) {
    constexpr qsizetype longestUnwrapped = 70;
    const QString wrapping = text.size() <= longestUnwrapped ? "pre" : "pre-wrap";
    return text.isEmpty() ? text : "<p style='white-space:" + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

QString asCaption(const QString& text) {
    return text.simplified().replace('&', "&&");
}

Language preferredLanguage() {
    return static_cast<Language>(
        std::max<qsizetype>(0, languageWords().indexOf(QSettings().value(languageSetting).toString())));
}

void rememberLanguage(Language language) {
    QSettings().setValue(languageSetting, languageWords().at(static_cast<int>(language)));
}

void applyLanguage(Language language, const QLocale& system) {
    Text::setTranslator(translated);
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
