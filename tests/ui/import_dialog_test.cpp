#include "engine/data/summary.h"
#include "engine/study/file/study_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/export_dialog.h"
#include "ui/import/import_dialog.h"

#include <QComboBox>
#include <QMenuBar>
#include <QTableWidget>

#include <fmt/format.h>

namespace recscope::test {

/// From an analyst's own file to its results, in the window.
class ImportDialogTest : public QObject {
    Q_OBJECT

    /// Every fifth pair is bought after it was viewed.
    static std::string shopCsv() {
        std::string csv = "user,item,event,timestamp\n";
        int count = 0;
        for (const Row& row : randomRows(1, 120, 60, 0.2)) {
            const int time = 1'600'000'000 + ++count * 7919 % 10'000;
            csv += fmt::format("{},{},view,{}\n", row.user, row.item, time);
            csv += count % 5 == 0 ? fmt::format("{},{},purchase,{}\n", row.user, row.item, time + 900) : "";
        }
        return csv;
    }

    static void open(Workbench& bench, const std::filesystem::path& file) {
        bench.trigger(*bench.window.menuBar(), "Open…", file);
    }
    static bool isAsking(const Workbench& bench) { return !bench.visible<ui::ImportDialog>().isEmpty(); }

    /// In one step, as from the open list.
    static void pick(Workbench& bench, const QString& name, const QString& entry) {
        auto& box = bench.named<QComboBox>(name);
        box.setCurrentText(entry);
        Q_EMIT box.activated(box.currentIndex());
        bench.settle();
    }

private slots:
    static void anUnclearFileIsSettledAndItsChoicesAreSaved() {
        const Scratch scratch;
        Workbench bench;
        open(bench, scratch.write("rows.csv", "Kunde;Artikel;Menge\nk1;Caf\xe9 <b>1</b>;2\nk2;Tee 2;3\n"));
        VERIFY_CONTAINS(bench.labels(), "line 2: this is not valid UTF-8");
        QVERIFY(!bench.button("Open").isEnabled() && !bench.labels().contains("--"));
        pick(bench, "Encoding", "Western (1252)");
        QCOMPARE(bench.named<QTableWidget>("First rows").item(1, 1)->text(), "Café <b>1</b>");
        VERIFY_CONTAINS(bench.labels(), "no column name suggests a user");
        pick(bench, "Role of Kunde", "User");
        pick(bench, "Role of Artikel", "Item");
        pick(bench, "Role of Menge", "Quantity or count");
        VERIFY_CONTAINS(bench.labels(), "2 users, 2 items and 2 user-item pairs");
        QVERIFY(bench.document.source().isSample());
        bench.click("Open");
        QVERIFY(!isAsking(bench) && !bench.labels().contains("not UTF-8"));
        QCOMPARE(bench.document.pipeline()->dataset().rows.counts, std::vector<float>({2, 3}));
        QVERIFY(parseStudy(studyText(bench.document.study(), "/"), "/").source == bench.document.source());
    }

    static void aLayoutIsChosenAndSaved() {
        const Scratch scratch;
        Workbench bench;
        open(bench, scratch.write("plays.csv", "Kunde,Abba,Blur,Cher\nk1,40,,12\nk2,,7,30\n"));
        VERIFY_CONTAINS(bench.labels(), "this looks like a matrix");
        VERIFY_CONTAINS(bench.labels(), "choose that under Layout");
        QVERIFY(!bench.button("Open").isEnabled() && !bench.labels().contains("--"));
        pick(bench, "Layout", "Matrix");
        QCOMPARE(bench.named<QTableWidget>("First rows").item(2, 1)->text(), "Cher");
        pick(bench, "Role of rating", "Quantity or count");
        VERIFY_CONTAINS(bench.labels(), "2 users, 3 items and 4 user-item pairs");
        bench.click("Open");
        QCOMPARE(bench.document.pipeline()->dataset().rows.counts, std::vector<float>({40, 12, 7, 30}));
        QVERIFY(parseStudy(studyText(bench.document.study(), "/"), "/").source.layout == Layout::Matrix);
    }

    static void aLayoutThatWasFoundStaysWhenARoleChanges() {
        const Scratch scratch;
        Workbench bench({.data = scratch.write("rows.csv", "user,x,y,z\na,4,,2\nb,,5,1\n")});
        bench.showPage("Data");
        bench.click("Change…");
        QCOMPARE(bench.named<QComboBox>("Layout").currentText(), "Found: matrix");
        pick(bench, "Role of rating", "Not used");
        QCOMPARE(bench.named<QComboBox>("Layout").currentText(), "Matrix");
        VERIFY_CONTAINS(bench.labels(), "2 users, 3 items and 4 user-item pairs");
    }

    static void aFailedImportLeavesTheStudyAsItWas() {
        const Scratch scratch;
        Workbench bench;
        bench.type("Neighbours", "18");
        const Study before = bench.document.study();
        open(bench, scratch.write("rows.csv", shopCsv() + "7,8,view,soon\n"));
        VERIFY_CONTAINS(bench.labels(), "\"soon\" in \"timestamp\" is not a time");
        QVERIFY(!bench.button("Open").isEnabled());
        bench.click("Skip and count bad rows");
        VERIFY_CONTAINS(bench.labels(), "Skipped 1 bad row");
        bench.click("Cancel");
        QVERIFY(bench.document.study() == before && bench.document.undoStack().canUndo());
    }

    static void aClearFileOpensAtOnceAndCanBeChanged() {
        const Scratch scratch;
        Workbench bench;
        open(bench, scratch.write("rows.csv", shopCsv()));
        QVERIFY(!isAsking(bench));
        bench.showPage("Data");
        QCOMPARE(bench.chart("Events").chart().y.ticks.at(1).label, "purchase");
        bench.click("Change…");
        QCOMPARE(bench.named<QComboBox>("Role of event").currentText(), "Event");
        {
            // Only the file dialog is answered, and not the one under it.
            const std::filesystem::path items = scratch.write("items.csv", "Nr,Art\n1,A\n2,B\n999,C\n");
            QTimer answering;
            connect(&answering, &QTimer::timeout, [&] { answerFileDialog(items); });
            answering.start(20);
            bench.click("Item file");
        }
        pick(bench, "Id", "Nr");
        pick(bench, "Categories", "Art");
        VERIFY_CONTAINS(bench.labels(), "items.csv describes 2 of the 60 items");
        const std::vector<EventCount> kinds = countEvents(bench.document.pipeline()->dataset());
        const QString views =
            QString("view (%1)").arg(QLocale(QLocale::English).toString(qulonglong{kinds[0].rows}));
        for (QAbstractButton* box :
             bench.visible<ui::ImportDialog>().front()->findChildren<QAbstractButton*>()) {
            if (box->text() == views) {
                box->click();
            }
        }
        bench.click("Open");
        QCOMPARE(bench.document.pipeline()->prepared({})->pairs.size(), kinds[1].rows);
        QCOMPARE(bench.document.pipeline()->categories()->name, "Art");
    }

    static void healthLeadsToTheTargetAndToRepeats() {
        const Scratch scratch;
        Workbench bench({.data = scratch.write("rows.csv", shopCsv())});
        bench.showPage("Data");
        bench.click("Health");
        bench.click("Predict “purchase”");
        bench.click("Allow repeats");
        bench.showPage("Compare");
        VERIFY_CONTAINS(bench.labels(), "The prediction target is the event “purchase”, from 2020-09-13");
        const auto& table = bench.named<ui::TableView>("Runs compared");
        QCOMPARE(cellText(table, 4, "Run"), "Buy it again (baseline)");
        bench.click("Split");
        QCOMPARE(bench.named<QComboBox>("Event to predict").currentText(), "purchase");
        bench.click("Allow repeats");
        QApplication::activePopupWidget()->close();
        QCOMPARE(bench.document.experiment().pinned.size(), 3U);
    }

    static void datesFilterAndTheSplitIsExported() {
        const Scratch scratch;
        Workbench bench({.data = scratch.write("rows.csv", shopCsv())});
        bench.showPage("Data");
        bench.type("Last day", "soon");
        VERIFY_CONTAINS(bench.labels(), "is not a date");
        bench.type("Last day", "2020-09-13 14:00");
        VERIFY_CONTAINS(bench.labels(), " by date.");
        scratch.write("split/train.csv", "mine");
        bench.trigger(*bench.window.menuBar(), "Export the train/test split", scratch.path());
        QCOMPARE(readFile(scratch.path("split/train.csv")), "mine");
        QCOMPARE(readFile(scratch.path("split-2/test.csv")).count('\n') - 1,
                 static_cast<qsizetype>(bench.document.pipeline()->fold(0, {})->test.size()));
    }

    static void listsFromAFileAreARunLikeAnyOther() {
        const Scratch scratch;
        Workbench bench({.data = scratch.write("rows.csv", shopCsv())});
        bench.document.loadPinned(1);
        bench.trigger(*bench.window.menuBar(), "Export the evaluated lists", scratch.path("theirs.csv"));
        {
            const Answers answers({ui::fromPath(scratch.path("theirs.csv"))});
            pick(bench, "Algorithm", "Lists from a file");
        }
        VERIFY_CONTAINS(bench.labels(), "120 of the 120 users");
        for (const char* page : {"Model", "Explain", "Report", "Compare"}) {
            bench.showPage(page);
        }
        const auto& table = bench.named<ui::TableView>("Runs compared");
        QCOMPARE(cellText(table, 0, "Run"), "theirs.csv");
        QCOMPARE(cellText(table, 0, "NDCG"), cellText(table, 1, "NDCG"));
    }
};

const bool importDialogSuite = registerSuite<ImportDialogTest>(__FILE__);

} // namespace recscope::test

#include "import_dialog_test.moc"
