#include "tests/support/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/export_dialog.h"
#include "ui/pages/report/page_preview.h"
#include "ui/report/report_files.h"

#include <QClipboard>
#include <QJsonArray>
#include <QJsonObject>
#include <QPlainTextEdit>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

namespace recscope::test {

class ReportTest : public QObject {
    Q_OBJECT

    static inline const QStringList awkward{"<img src=x>", "=1+1", "50% & $_{}", "推荐系统", "%1 %2"};

    /// Every id and title starts with one of the awkward texts, and every category is one.
    static ImportOptions awkwardData(const Scratch& scratch) {
        const auto awkwardId = [](const std::string& id) {
            return awkward[id.back() % awkward.size()].toStdString() + id;
        };
        std::string rows = "user,item,rating,timestamp\n";
        std::map<std::string, std::string> items;
        for (const Row& row : randomRows(1, 150, 60, 0.25)) {
            rows += awkwardId(row.user) + ',' + awkwardId(row.item) + ',' + std::to_string(row.rating) + ',' +
                    std::to_string(1'600'000'000 + row.time / 1000) + '\n';
            items[row.item] = awkwardId(row.item) + ',' + awkwardId(row.item) + "title," +
                              awkward[row.item.back() % awkward.size()].toStdString() + '\n';
        }
        std::string attributes = "item,title,genres\n";
        for (const auto& [id, line] : items) {
            attributes += line;
        }
        return {.data = scratch.write("it's $HOME; a file.csv", rows),
                .items = scratch.write("-items.csv", attributes)};
    }

    static QByteArray exported(Workbench& bench, const Scratch& scratch, const QString& button,
                               const char* name) {
        remove(scratch.path(name));
        const Answers answers({ui::fromPath(scratch.path(name))});
        bench.click(button);
        return readFile(scratch.path(name));
    }

    static QString textOfPdf(const QByteArray& pdf) {
        return poppler("pdftotext", {"-raw", "-", "-"}, pdf).simplified();
    }

private slots:
    static void theReportHasEverySectionAndItsChartsAreVectors() {
        const Scratch scratch;
        Workbench bench;
        bench.showPage("Report");
        bench.type("Title", "Which model?");
        QTest::keyClicks(&bench.named<QPlainTextEdit>("Notes on the study"), "Ship the second.");
        const QByteArray pdf = exported(bench, scratch, "Export PDF…", "report.pdf");
        const QString html = exported(bench, scratch, "Export HTML…", "report.html");
        for (const QString& text : {textOfPdf(pdf), html}) {
            for (const char* part : {"Which model?", "Ship the second.", "synthetic", "than the baseline",
                                     "Protocol", "Runs compared", "Neighbours (k)", "Precision@10 by segment",
                                     "with random and temporal splits", "Example users", "Because of",
                                     "recscope evaluate sample"}) {
                VERIFY_CONTAINS(text, part);
            }
        }
        // The preview follows typing after a pause.
        const auto pages = static_cast<std::size_t>(textOfPdf(pdf).count(QRegularExpression("Page \\d+ of")));
        QTRY_COMPARE(bench.named<ui::PagePreview>("Preview").pageCount(), pages);
        VERIFY_CONTAINS(textOfPdf(pdf), QString("Page %1 of %1").arg(pages));
        QVERIFY(pages > 3 && !pdf.contains("/Subtype /Image") && !html.contains("<image"));
        QVERIFY(html.count("<svg") >= 8 &&
                !html.contains(QRegularExpression("<script|<link|\\b(src|href)=\"|@import")));
    }

    static void aReportNamesNobodyAndNoFolder() {
        const Scratch scratch;
        std::string rows = "user,item\n";
        for (const Row& row : randomRows(1, 80, 40, 0.2)) {
            rows += "person" + row.user + ',' + row.item + '\n';
        }
        Workbench bench({.data = scratch.write("rows.csv", rows)});
        bench.document.editExperiment({}, [&](Experiment& each) {
            each.current = parseRun("usercf");
            each.pinned.clear();
            each.reported = {"attack", "abtest"};
            each.abTest.log.file.data =
                scratch.write("log.csv", "group,user,outcome\na,person1,1\nb,person1,0\n");
        });
        bench.showPage("Report");
        const QString html = exported(bench, scratch, "Export HTML…", "report.html");
        for (const char* part : {"Example 3", "similar users", "A list from", "cannot be used"}) {
            VERIFY_CONTAINS(html, part);
        }
        QVERIFY(!html.contains(QRegularExpression("person\\d")) && !html.contains(scratch.path().c_str()));
    }

    static void usersTextStaysTextInEveryFile() {
        const Scratch scratch;
        Workbench bench(awkwardData(scratch));
        bench.document.edit({}, [](Study& study) {
            study.title = "Title " + awkward.join(" ").toStdString();
            study.notes = "Note " + awkward.join(" ").toStdString();
            study.experiment().pinned.clear();
            for (const QString& text : awkward) {
                study.experiment().pin(
                    withValue(parseRun("itemcf"), "alpha", 0.1 * static_cast<double>(awkward.indexOf(text))),
                    false);
                study.experiment().pinned.back().customName = text.toStdString();
            }
        });
        bench.document.saveAs(scratch.path("study.toml"));
        QCOMPARE(runRecScope(scratch, "run study.toml --out out").status, 0);
        const QString html = readFile(scratch.path("out/report.html"));
        QVERIFY(!html.contains("<img"));
        QString svg;
        QXmlStreamReader reader(readFile(scratch.path("out/charts/02-accuracy-precision-at-10.svg")));
        while (!reader.atEnd()) {
            svg += reader.readNext() == QXmlStreamReader::Characters ? reader.text().toString() : QString();
        }
        QVERIFY(!reader.hasError());
        const QString json = readFile(scratch.path("out/results.json"));
        for (const QString& text : {textOfPdf(readFile(scratch.path("out/report.pdf"))),
                                    QTextDocumentFragment::fromHtml(html).toPlainText()}) {
            const QString bare = text.simplified().remove(' ');
            VERIFY_CONTAINS(bare, "Title" + awkward.join("").remove(' '));
            VERIFY_CONTAINS(bare, "Note" + awkward.join("").remove(' '));
            for (const QString& each : awkward) {
                QVERIFY2(bare.count(QString(each).remove(' ')) > 15, qPrintable(each));
                VERIFY_CONTAINS(svg, each);
                VERIFY_CONTAINS(json, '"' + each + '"');
            }
        }
        VERIFY_CONTAINS(readFile(scratch.path("out/results.csv")), ",'=1+1,");
    }

    static void theCopiedCommandGivesTheWindowsResults() {
        const Scratch scratch;
        Workbench bench(awkwardData(scratch));
        bench.document.edit({}, [](Study& study) {
            study.protocol = {{Duplicates::First, -1, 3}, parseSplit("kfold:folds=3"), 2, 2, "genres", 5};
            study.experiment().current = parseRun("usercf:k=7,iif=true", "dp:threshold=auto");
            study.top = 4;
        });
        bench.pressShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        const Ended ended = runInShell(scratch, QGuiApplication::clipboard()->text() + " --json");
        QVERIFY2(ended.status == 0, qPrintable(ended.err));
        const Metric& satisfaction = findMetric("satisfaction");
        QCOMPARE(ended.json()["runs"][0]["metrics"]["satisfaction"].toDouble(),
                 *evaluate(*bench.document.pipeline(), bench.document.experiment().current, {&satisfaction})
                      .value(satisfaction));
    }

    static void longAndWideContentGoesOnWithNothingLost() {
        Table table{"Wide", 90};
        for (int column = 0; column < 14; ++column) {
            table.columns.push_back(
                {.title = Text::tr("head%1x").with(column),
                 .kind = column == 0 ? ColumnKind::Text : ColumnKind::Number,
                 .text = [column](std::size_t row) { return Text::tr("cell%1x%2x").with(column, row); }});
        }
        const Report report{"Long",
                            Paper::Letter,
                            {Paragraph{QString("word ").repeated(3000).toStdString() + std::string(500, 'z')},
                             TableBlock{table}}};
        const QByteArray pdf = QByteArray::fromStdString(ui::reportPdf(report));
        // Only what is on the paper.
        const QString text =
            poppler("pdftotext", {"-x", "0", "-y", "0", "-W", "612", "-H", "792", "-raw", "-", "-"}, pdf);
        QCOMPARE(text.count("word"), 3000);
        QCOMPARE(text.count('z'), 500);
        QCOMPARE(text.count("cell13x"), 90);
        QVERIFY(text.count("head13x") > 1 && text.count("cell0x") >= 180);
        VERIFY_CONTAINS(poppler("pdfinfo", {"-"}, pdf), "(letter)");
    }
};

const bool reportSuite = registerSuite<ReportTest>(__FILE__);

} // namespace recscope::test

#include "report_test.moc"
