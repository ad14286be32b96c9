#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"

#include <QMenu>
#include <QMenuBar>

namespace recscope::test {

class ExplainTest : public QObject {
    Q_OBJECT

    /// 007 has Alpha and Delta. Alpha speaks for Beta and Gamma, and Delta for Epsilon.
    ImportOptions smallShop() {
        return {.data = scratch_.write(
                    "rows.csv", "user,item,rating\n007,a,5\n007,d,2\nv,a,4\nv,b,4\nw,a,4\nw,b,4\nw,c,4\n"
                                "x,d,4\nx,e,4\ny,f,3\n"),
                .items = scratch_.write("items.csv",
                                        "id,title\na,Alpha\nb,Beta\nc,Gamma\nd,Delta\ne,Epsilon\nf,=Zeta\n"),
                .test = scratch_.write("test.csv", "user,item,rating\n007,b,5\n")};
    }

    static void open(Workbench& bench) {
        bench.document.editExperiment({}, [](Experiment& each) { each.current = parseRun("itemcf"); });
        bench.document.setParameter("top", 2);
        bench.showPage("Explain");
    }

    static QString titlesIn(const ui::TableView& table) {
        QStringList titles;
        for (int row = 0; row < table.rows().rowCount(); ++row) {
            titles << cellText(table, row, "Title");
        }
        return titles.join(' ');
    }

    Scratch scratch_;

private slots:
    void whatIfUpdatesTheList() {
        Workbench bench(smallShop());
        open(bench);
        const auto& list = bench.named<ui::TableView>("List for user 007");
        QCOMPARE(titlesIn(list), "Beta Epsilon");
        QCOMPARE(cellText(list, 0, "Test set"), "hit");
        QCOMPARE(cellText(list, 0, "Score"), "0.816");

        auto& history = bench.named<ui::TableView>("History of user 007");
        QCOMPARE(titlesIn(history), "Alpha Delta");
        bench.clickCell(history, 1, "Title", 14);
        QCOMPARE(titlesIn(list), "Beta Gamma");
        QCOMPARE(cellText(list, 1, "Old rank"), "new");

        bench.click("Add item…");
        bench.type("Find by title", "bet");
        QCOMPARE(titlesIn(history), "Beta Alpha Delta");
        QCOMPARE(cellText(list, 0, "Score"), "1.28"); // 1/√3 from Alpha, and 1/√2 from Beta
        bench.pressShortcut(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(titlesIn(list), "Beta Gamma");
        QCOMPARE(cellText(list, 0, "Run"), "ItemCF, k 10, with an edited history");
        bench.click("Reset");
        QCOMPARE(titlesIn(list), "Beta Epsilon");
    }

    void whyNotGivesRankScoreAndCause() {
        Workbench bench(smallShop());
        open(bench);
        bench.click("Why not…?");
        bench.type("Find by title", "gamma");
        VERIFY_CONTAINS(bench.labels(), "Rank 3 in the model's ranking, with a score of 0.577");
        VERIFY_CONTAINS(bench.labels(), "Its score is 0.13 too low to reach the top 2.");
        QCOMPARE(cellText(bench.named<ui::TableView>("Why not Gamma"), 0, "Contribution"), "Alpha, rated 5");
        bench.clickCell(bench.named<ui::TableView>("List for user"), 1, "Title");
        QCOMPARE(cellText(bench.named<ui::TableView>("Why Epsilon"), 0, "Evidence"), "1 user in common");
    }

    void usersAndItemsLeadToThemselves() {
        Workbench bench(smallShop());
        open(bench);
        bench.type("Find a user or an item", "gamma");
        QCOMPARE(titlesIn(bench.named<ui::TableView>("Items similar to Gamma")), "Beta Alpha");
        auto& audience = bench.named<ui::TableView>("Users whose lists contain Gamma");
        QCOMPARE(cellText(audience, 0, "User"), "v");
        bench.clickCell(audience, 0, "User", 10);
        QCOMPARE(cellText(bench.named<ui::TableView>("List for user v"), 0, "Title"), "Gamma");

        bench.showPage("Data");
        bench.click("Items");
        bench.clickCell(bench.named<ui::TableView>("Items"), 0, "Title", 10);
        VERIFY_CONTAINS(bench.labels(), "Item a  ·  3 training interactions  ·  mean rating 4.33");
    }

    void listsExportWithTheOriginalIds() {
        Workbench bench(smallShop());
        open(bench);
        bench.trigger(*bench.named<ui::TableView>("List for user").menu(), "Export",
                      scratch_.path("one.csv"));
        VERIFY_CONTAINS(readFile(scratch_.path("one.csv")),
                        "\n\"ItemCF, k 10\",007,2,e,Epsilon,Because of Delta (rated only 2),0.70710677,,2\n");
        bench.trigger(*bench.window.menuBar(), "Export the evaluated lists", scratch_.path("all.csv"));
        const QString all = readFile(scratch_.path("all.csv"));
        QVERIFY(all.startsWith("user,rank,item,title,score,reason\n007,1,b,Beta,"));
        QCOMPARE(all.count('\n'), 1 + 5 * 2);
        // b is held out above, but 007 has it.
        bench.trigger(*bench.window.menuBar(), "Export every user's list", scratch_.path("served.csv"));
        QVERIFY(readFile(scratch_.path("served.csv")).contains("\n007,1,"));
        QVERIFY(!readFile(scratch_.path("served.csv")).contains("\n007,1,b,"));
    }
};

const bool explainSuite = registerSuite<ExplainTest>(__FILE__);

} // namespace recscope::test

#include "explain_test.moc"
