#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/wording.h"

#include <QMenuBar>
#include <QXmlStreamReader>

namespace recscope::test {

class LanguageTest : public QObject {
    Q_OBJECT

    static QString precision() { return ui::toQString(findMetric("precision").label); }

private slots:
    static void cleanup() { ui::applyLanguage(ui::Language::English); }

    static void theSystemDecidesUnlessALanguageIsChosen() {
        using enum ui::Language;
        for (const auto& [choice, system, word] : {std::tuple(System, "zh_CN", "准确率"),
                                                   {System, "zh_SG", "准确率"},
                                                   {System, "de_DE", "Precision"},
                                                   {English, "zh_CN", "Precision"},
                                                   {Chinese, "en_US", "准确率"}}) {
            ui::applyLanguage(choice, QLocale(system));
            QCOMPARE(precision(), word);
        }
    }

    static void theChoiceHoldsFromTheNextStart() {
        {
            Workbench bench;
            bench.trigger(*bench.window.menuBar(), "简体中文");
        }
        ui::applyLanguage(ui::preferredLanguage());
        Workbench bench;
        bench.showPage("对比");
        VERIFY_CONTAINS(bench.labels(), "基线");
    }

    static void eachTranslationHasItsPlaceholders() {
        const auto placeholders = [](const QString& text) {
            QSet<QString> found;
            for (const QRegularExpressionMatch& match : QRegularExpression("%[1-9]").globalMatch(text)) {
                found << match.captured();
            }
            return found;
        };
        QXmlStreamReader xml(readFile(RECSCOPE_SOURCE_DIR "/resources/recscope_zh_CN.ts"));
        QString source;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                QVERIFY2(placeholders(xml.readElementText()) == placeholders(source), qPrintable(source));
            }
        }
        QVERIFY(!xml.hasError() && !source.isEmpty());
    }
};

const bool languageSuite = registerSuite<LanguageTest>(__FILE__);

} // namespace recscope::test

#include "language_test.moc"
