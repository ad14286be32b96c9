#include "engine/study/report.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/export_dialog.h"
#include "ui/report/report_files.h"

#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>

namespace recscope::test {

class ColdPageTest : public QObject {
    Q_OBJECT

    static QStringList column(const ui::TableView& table, const QString& title) {
        QStringList cells;
        for (int row = 0; row < table.rows().rowCount(); ++row) {
            cells << cellText(table, row, title);
        }
        return cells;
    }

    static QStringList listOn(const Workbench& bench) {
        return column(bench.named<ui::TableView>("The new user's list"), "Title");
    }

    static QString reasonOn(const Workbench& bench) {
        return readable(
            bench.named<ui::TableView>("The new user's list").rows().table().columns[2].detail(0));
    }

    static std::filesystem::path writeItems(const Scratch& scratch) {
        return scratch.write(
            "items.csv",
            "id,title,description\n1,Red Fox,a fox in snow\n2,Grey Fox,a fox at night\n3,Arctic Fox,white in "
            "snow\n"
            "4,<b>Tea</b>,\"<img src=x> green leaves\"\n5,Rice,white grains\n=6,Salt,sea grains\n");
    }

private slots:
    static void attributesChangeTheList() {
        Workbench bench;
        bench.showPage("Cold start");
        const QStringList before = listOn(bench);
        QCOMPARE(before.size(), 10);
        auto& favours = bench.named<ui::TableView>("Top items by attribute value");
        const QString job = column(favours, "Value").back().section(' ', 1);
        bench.choose("age", "Unknown");
        bench.choose("occupation", job);
        QVERIFY(listOn(bench) != before);
        VERIFY_CONTAINS(reasonOn(bench), "users with occupation " + job);
        bench.choose("occupation", "Unknown");
        VERIFY_CONTAINS(reasonOn(bench), "none of the attributes that the model uses");
    }

    static void theInterviewGoesForthAndBack() {
        Workbench bench;
        bench.showPage("Cold start");
        bench.click("Interview");
        const QStringList popular = listOn(bench);
        auto& tree = bench.named<ui::TableView>("Interview tree");
        const QString first = cellText(tree, 0, "Answer and next question").chopped(1);
        VERIFY_CONTAINS(bench.labels(), "QUESTION 1\n" + first);
        bench.click("Like");
        const QStringList liked = listOn(bench);
        QVERIFY(liked != popular && !liked.contains(first));
        VERIFY_CONTAINS(reasonOn(bench), "likes " + first);
        bench.click("Dislike");
        bench.click("Back");
        QCOMPARE(listOn(bench), liked);
        bench.click("Start again");
        QCOMPARE(listOn(bench), popular);
        for (int question = 0; question < 5; ++question) {
            bench.click("Don't know");
        }
        VERIFY_CONTAINS(bench.labels(), "No more questions");
        QVERIFY(!bench.button("Like").isEnabled());
        QCOMPARE(tree.rows().rowCount(), 16);
        bench.clickCell(tree, 1, "Users");
        QTest::keyClick(&tree, Qt::Key_Return);
        bench.settle();
        QCOMPARE(listOn(bench), liked);
    }

    static void aNewItemIsPlacedAsItIsTyped() {
        Workbench bench;
        bench.showPage("Cold start");
        bench.click("New item");
        VERIFY_CONTAINS(bench.named<ui::TableView>("Similar items").accessibleDescription(),
                        "no text to score it by");
        const Entities& items = *bench.document.pipeline()->dataset().items;
        bench.type("Title", QString::fromStdString(items.titles[7]));
        QTest::keyClicks(&bench.named<QPlainTextEdit>("Description"), QString::fromStdString(items.texts[7]));
        QTRY_VERIFY(column(bench.named<ui::TableView>("Keywords"), "Word").size() > 4);
        bench.settle();
        for (const char* model : {"Content-based", "Content LFM", "Topics (LDA)"}) {
            bench.choose("Scored by", model);
            QVERIFY2(bench.named<ui::TableView>("Recommended to").rows().rowCount() > 0 ||
                         model == std::string("Content LFM"),
                     model);
            QVERIFY(bench.named<ui::TableView>("Similar items").rows().rowCount() > 0);
        }
        bench.choose("Scored by", "Content-based");
        QCOMPARE(cellText(bench.named<ui::TableView>("Similar items"), 0, "Title").toStdString(),
                 items.titles[7]);
        QCOMPARE(bench.named<ui::TableView>("Topics").rows().rowCount(), 5);
        bench.named<QPlainTextEdit>("Description").clear();
        bench.type("Title", "qqq zzz");
        QTRY_VERIFY(bench.labels().contains("words are unknown"));
    }

    static void aNewSiteOpensAndGivesListsFromPicks() {
        const Scratch scratch;
        Workbench bench({writeItems(scratch)});
        QCOMPARE(column(bench.named<ui::TableView>("Items similar to Red Fox"), "Title").first(2),
                 QStringList({"Arctic Fox", "Grey Fox"}));
        QCOMPARE(cellText(bench.named<ui::TableView>("Items and your tags"), 3, "Title"), "<b>Tea</b>");
        bench.click("New user");
        bench.type("Find an item", "salt");
        QCOMPARE(listOn(bench).front(), "Rice");
        VERIFY_CONTAINS(reasonOn(bench), "shared words: grains");
        for (const char* page : {"Data", "Tune", "Compare", "Explain", "Model", "Report"}) {
            bench.showPage(page);
        }
        bench.showPage("Model");
        QCOMPARE(bench.named<ui::TableView>("Hubs").rows().rowCount(), 6);
        bench.showPage("Tune");
        VERIFY_CONTAINS(bench.labels(), "no interactions");
    }

    static void tagsAreSavedAndSurviveAnyReading() {
        const Scratch scratch;
        const std::filesystem::path items = writeItems(scratch);
        const QStringList tagged{"wild, 野生", "wild, 野生", "wild", "", "", "+1"};
        {
            Workbench bench({items});
            auto& table = bench.named<ui::TableView>("Items and your tags");
            QTest::keyClick(&table, Qt::Key_Down, Qt::ShiftModifier);
            bench.named<QLineEdit>("Tags, separated").setText("wild，野生");
            bench.click("Tag 2 items");
            QCOMPARE(bench.window.focusWidget(), &table);
            bench.pressShortcut(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(column(table, "Your tags").join(""), "");
            bench.trigger(*bench.window.menuBar(), "Redo");
            auto& suggested = bench.named<ui::TableView>("Suggested tags");
            QCOMPARE(column(suggested, "Tag"), QStringList({"wild", "野生"}));
            QCOMPARE(cellText(suggested, 0, "Item"), "Arctic Fox");
            bench.click("Accept");
            bench.click("Reject");
            QVERIFY(!column(suggested, "Item").contains("Arctic Fox"));
            bench.clickCell(table, 5, "Title");
            bench.type("Tags, separated", "+1");
            QCOMPARE(column(table, "Your tags"), tagged);

            bench.trigger(*bench.window.menuBar(), "Open…", items);
            QCOMPARE(column(table, "Your tags"), tagged);
            bench.trigger(*bench.window.menuBar(), "Save", scratch.path("site.toml"));
            const Answers answers({ui::fromPath(scratch.path("tags.csv"))});
            bench.click("Export tags…");
        }
        VERIFY_CONTAINS(readFile(scratch.path("tags.csv")), "'=6,Salt,'+1,given");
        Workbench bench;
        bench.window.openStudy(scratch.path("site.toml"));
        bench.settle();
        QCOMPARE(column(bench.named<ui::TableView>("Items and your tags"), "Your tags"), tagged);
        QVERIFY(!column(bench.named<ui::TableView>("Suggested tags"), "Item").contains("Arctic Fox"));
        const Tags saved = bench.document.study().tags;

        // The first interactions arrive, and for a while one item is gone.
        bench.trigger(*bench.window.menuBar(), "Run the study on other data",
                      scratch.write("rows.csv", "user,item\nu,1\nu,2\nv,3\n"));
        QCOMPARE(bench.document.pipeline()->dataset().items->size(), 6U);
        bench.document.changeData({scratch.path("rows.csv")});
        bench.settle();
        QVERIFY(bench.document.study().tags == saved);

        Workbench other({items});
        const Answers answers({ui::fromPath(scratch.path("tags.csv"))});
        other.click("Import tags…");
        QVERIFY(other.document.study().tags == saved);
    }

    static void theFormChoosesColdStartModelsAndAttributes() {
        Workbench bench;
        bench.document.edit({}, [](Study& study) { study.protocol.split = parseSplit("coldusers"); });
        bench.choose("New users", "Interview");
        QCOMPARE(bench.document.experiment().current.coldStart.users->settings.text(), "interview");
        VERIFY_CONTAINS(bench.labels(), "simulated from their test interactions");
        bench.click("Pin this run");
        QCOMPARE(bench.document.experiment().pinned.back().run.model.settings.text(),
                 "interview:listen=false");
        bench.choose("New users", "None");
        bench.choose("Algorithm", "Demographic");
        bench.click("Attributes");
        bench.trigger(bench.named<QMenu>("Attributes"), "occupation");
        QCOMPARE(bench.document.experiment().current.model.settings.text(),
                 "demographic:attributes=occupation");
    }

    static void theProfileSizeCurveIsDrawnAndReported() {
        Workbench bench;
        bench.showPage("Cold start");
        bench.click("Accuracy by profile size");
        const Chart& chart = bench.chart("Precision by profile size").chart();
        QCOMPARE(chartValue(chart, "ItemCF, k 10", 0), chartValue(chart, "Popular", 20));
        QVERIFY(chartValue(chart, "ItemCF, k 10", 20) > chartValue(chart, "Popular", 20));
        VERIFY_CONTAINS(bench.labels(), "first to overtake Popular");
        bench.click("Include in report");
        const Study& study = bench.document.study();
        VERIFY_CONTAINS(QString::fromStdString(ui::reportHtml(
                            reportOf(study, findingsOfStudy(*bench.document.pipeline(), study, {}), false))),
                        "first to overtake Popular");
    }
};

const bool coldPageSuite = registerSuite<ColdPageTest>(__FILE__);

} // namespace recscope::test

#include "cold_page_test.moc"
