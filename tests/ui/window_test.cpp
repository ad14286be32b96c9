#include "engine/compute/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/export_dialog.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>

#include <sys/resource.h>

#include <csignal>

namespace recscope::test {

class WindowTest : public QObject {
    Q_OBJECT

    static void drop(Workbench& bench, const std::filesystem::path& file) {
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(ui::fromPath(file))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(&bench.window, &enter);
        QDropEvent release(QPointF(9, 9), Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(&bench.window, &release);
        bench.settle();
    }

    static std::string csvOf(const Rows& rows) {
        std::string csv = "user,item\n";
        for (const Row& row : rows) {
            csv += row.user + ',' + row.item + '\n';
        }
        return csv;
    }

private slots:
    static void itOpensOnTheSamplesCurves() {
        const Workbench bench;
        VERIFY_CONTAINS(bench.labels(), "synthetic");
        const Chart& chart = bench.chart("Satisfaction (taste match)").chart();
        VERIFY_CONTAINS(chart.provenance, "synthetic");
        QVERIFY(chartValue(chart, "ItemCF-DP", 10) > chartValue(chart, "ItemCF", 10));
    }

    static void aBadFileLeavesWhatWasOpen() {
        Scratch scratch;
        Workbench bench({.data = scratch.path("nothing.csv")});
        VERIFY_CONTAINS(bench.labels(), "nothing.csv: there is no such file");
        bench.type("Neighbours", "30");
        const Chart before = bench.chart("Accuracy").chart();
        drop(bench, scratch.write("bad.csv", "user,item,rating\na,x,4\nb,y,<img src=x>\n"));
        VERIFY_CONTAINS(bench.labels(), "bad.csv, line 3: \"<img src=x>\" in \"rating\" is not a number");
        QVERIFY(bench.chart("Accuracy").chart() == before);
        QVERIFY(bench.document.undoStack().canUndo());
    }

    static void plainDataSaysWhatItLacksAndTakesAnItemFile() {
        Scratch scratch;
        Workbench bench;
        drop(bench, scratch.write("rows.csv", csvOf(randomRows(1, 80, 40, 0.2))));
        QVERIFY(chartValue(bench.chart("Accuracy").chart(), "ItemCF", 10).has_value());
        VERIFY_CONTAINS(bench.chart("Satisfaction (taste match)").chart().message,
                        "Satisfaction needs item categories");
        QVERIFY(bench.button("Add an item file…").isEnabled());
        bench.trigger(*bench.window.menuBar(), "Add an item file",
                      scratch.write("items.csv", "id,genres\n1,A\n2,B\n3,A|B\n"));
        QVERIFY(chartValue(bench.chart("Satisfaction (taste match)").chart(), "ItemCF", 10).has_value());

        bench.trigger(*bench.window.menuBar(), "Open the sample");
        bench.click("Data set");
        auto* recent = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        recent->actions().front()->trigger();
        recent->close();
        bench.settle();
        QCOMPARE(bench.button("Data set").text(), "rows.csv");
    }

    static void everyPageFollowsASwapOfData() {
        Scratch scratch;
        Workbench bench;
        bench.showPage("Data");
        bench.trigger(*bench.chart("User activity").menu(), "Enlarge");
        QCOMPARE(bench.visible<ui::ChartView>().size(), 9);
        bench.showPage("Explain");
        QVERIFY(bench.visible<ui::ChartView>().empty());
        bench.type("Find a user", "1999");
        bench.clickCell(bench.named<ui::TableView>("History of user 1999"), 0, "Title", 14);
        drop(bench, scratch.write("rows.csv", csvOf(randomRows(1, 30, 20, 0.4))));
        QCOMPARE(bench.named<ui::TableView>("Users").rows().rowCount(), 30);
        QVERIFY(!bench.labels().contains("What if") && !bench.labels().contains("1999"));
        bench.showPage("Data");
        QCOMPARE(bench.named<ui::Tile>("Users").value(), "30");
    }

    static void filtersSayWhatTheyRemove() {
        Scratch scratch;
        Workbench bench(
            {.data = scratch.write("rows.csv",
                                   "user,item,rating\na,x,5\na,y,4\nb,x,4\nb,y,5\nb,z,4\nc,x,1\nc,x,2\n")});
        bench.showPage("Data");
        QCOMPARE(bench.visible<ui::ChartCard>().size(), 8);
        VERIFY_CONTAINS(bench.chart("Interactions over time").chart().message, "needs times");
        bench.type("Minimum rating", "4");
        bench.type("k-core filter", "2");
        VERIFY_CONTAINS(bench.labels(), "Repeated interactions merged: 1.");
        VERIFY_CONTAINS(bench.labels(), "Removes 1 interaction (16.7%), 1 user and 0 items.");
        VERIFY_CONTAINS(bench.labels(), "Removes 1 interaction (20.0%), 0 users and 1 item.");
        QCOMPARE(bench.named<ui::Tile>("Interactions").value(), "4");
        bench.type("k-core filter", "3");
        VERIFY_CONTAINS(bench.chart("Ratings").chart().message, "leave no interactions");
        bench.showPage("Explain");
        VERIFY_CONTAINS(bench.labels(), "Lower the k-core filter");
    }

    static void tablesSearchSortAndCopy() {
        Scratch scratch;
        Workbench bench({.data = scratch.write("rows.csv", "user,item\na,i10\nb,i10\na,i9\na,=x\n")});
        bench.showPage("Data");
        bench.click("Items");
        auto& table = bench.named<ui::TableView>("Items");
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(cellText(table, 0, "Item"), "i10");
        QTest::mouseClick(table.horizontalHeader()->viewport(), Qt::LeftButton, {}, QPoint(20, 8));
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "Item\tInteractions\n'=x\t1\ni9\t1\ni10\t2\n");
        QTest::keyClicks(&bench.named<QWidget>("Find by id"), "I1");
        QCOMPARE(table.rows().rowCount(), 1);
    }

    static void aFailedWriteLeavesTheOldFileWhole() {
        Scratch scratch;
        const std::filesystem::path file = scratch.write("chart.csv", "old");
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit small{100, limit.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const QString error = errorOf([&] { saveFile(file, std::string(1000, 'x')); });
        setrlimit(RLIMIT_FSIZE, &limit);
        std::ignore = std::signal(SIGXFSZ, handler);
        VERIFY_CONTAINS(error, "chart.csv could not be written");
        QCOMPARE(readFile(file), "old");
    }
};

const bool windowSuite = registerSuite<WindowTest>(__FILE__);

} // namespace recscope::test

#include "window_test.moc"
