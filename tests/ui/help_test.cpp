#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"

#include <QDir>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace recscope::test {

class HelpTest : public QObject {
    Q_OBJECT

private slots:

    static void onlyTheFirstLaunchOffersTheTutorial() {
        const Scratch scratch;
        Workbench first;
        first.window.welcomeOnce();
        first.click("Tutorial");
        VERIFY_CONTAINS(first.named<QTextBrowser>("Manual").toPlainText(), "1. Look at the data");
        const Answers answers({scratch.write("mine.csv", "user,item\nu,a\nu,b\nv,a\n").c_str()});
        first.click("Open your data…");
        QCOMPARE(first.document.pipeline()->dataset().name, "mine.csv");
        first.click("Dismiss");
        QVERIFY(!first.labels().contains("New to RecScope?"));

        Workbench second;
        second.window.welcomeOnce();
        QVERIFY(!second.labels().contains("New to RecScope?"));
    }

    static void theManualFollowsLinksAndFindsWords() {
        Workbench bench;
        bench.trigger(*bench.window.menuBar(), "Manual");
        auto& text = bench.named<QTextBrowser>("Manual");
        text.setSource(QUrl("window.md#explain"));
        QCOMPARE(text.cursorForPosition({60, 10}).block().text(), "Explain");
        bench.type("Find on this page", "Ctrl+N");
        QCOMPARE(text.textCursor().selectedText(), "Ctrl+N");
        bench.click("Back");
        VERIFY_CONTAINS(text.toPlainText(), "RecScope manual");
    }

    static void everyLinkAndPictureOfTheManualIsThere() {
        Workbench bench;
        bench.trigger(*bench.window.menuBar(), "Manual");
        auto& text = bench.named<QTextBrowser>("Manual");
        QSet<QString> targets;
        QSet<QString> links;
        for (const QString& file : QDir(":/docs").entryList({"*.md"}, QDir::Files)) {
            const QUrl page("qrc:/docs/" + file);
            text.setSource(page);
            for (QTextBlock block = text.document()->begin(); block.isValid(); block = block.next()) {
                for (const QTextLayout::FormatRange& range : block.textFormats()) {
                    for (const QString& name : range.format.anchorNames()) {
                        targets << page.toString() + '#' + name;
                    }
                    const QString link = range.format.isImageFormat() ? range.format.toImageFormat().name()
                                                                      : range.format.anchorHref();
                    links << page.resolved(QUrl(link)).toString();
                }
            }
        }
        QVERIFY(links.size() > 50);
        for (const QString& link : std::as_const(links)) {
            QVERIFY2(link.startsWith("https:") || targets.contains(link) || QFile::exists(link.mid(3)),
                     qPrintable(link));
        }
    }
};

const bool helpSuite = registerSuite<HelpTest>(__FILE__);

} // namespace recscope::test

#include "help_test.moc"
