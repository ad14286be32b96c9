#include "engine/models/blend.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/widgets/table_view.h"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace recscope::test {

/// A shop's log in the window: its first runs, its dates, a blend and a timeline.
class ShopWindowTest : public QObject {
    Q_OBJECT

    static QStringList pinnedIn(const Workbench& bench) {
        QStringList models;
        for (const PinnedRun& pinned : bench.document.experiment().pinned) {
            models << (pinned.run.model.settings.text() +
                       (pinned.style == bench.document.experiment().baseline ? "*" : ""))
                          .c_str();
        }
        return models;
    }

    static const Settings& currentOf(const Workbench& bench) {
        return bench.document.experiment().current.model.settings;
    }

    static void useBlend(Workbench& bench, const char* spec) {
        bench.document.editExperiment({}, [&](Experiment& each) { each.load(parseRun(spec)); });
        bench.settle();
    }

private slots:
    static void itOpensWithTheShopsBaselinesAndAsksOnce() {
        Workbench bench({.data = shopSample});
        QCOMPARE(pinnedIn(bench),
                 (QStringList{"itemcf", "usercf", "popular", "popular:half_life=14", "repeat*"}));
        VERIFY_CONTAINS(bench.labels(),
                        "of the later purchases are of items that the customer had bought before");
        bench.click("What is new to them");
        QVERIFY(!bench.document.study().protocol.repeats && !bench.labels().contains("later purchases"));
        QCOMPARE(pinnedIn(bench), (QStringList{"itemcf", "usercf", "popular", "popular:half_life=14*"}));
        bench.pressShortcut(Qt::CTRL | Qt::Key_Z);
        QVERIFY(bench.document.study().protocol.repeats && !bench.labels().contains("later purchases"));
    }

    static void theSplitTakesADateAndShowsItsPeriod() {
        Workbench bench({.data = shopSample});
        bench.click("Split");
        bench.type("Test from", "2025-05-01");
        bench.type("Test days", "31");
        VERIFY_CONTAINS(bench.labels(), "\"Test from\" is used instead.");
        VERIFY_CONTAINS(bench.button("Split").toolTip(), "2025-05-01 to 2025-05-31");
        bench.type("Test from", "2031-01-01");
        VERIFY_CONTAINS(bench.labels(), "The test set cannot start on 2031-01-01");
        bench.type("Test from", "");
        QCOMPARE(bench.document.study().protocol.split.settings.text(), "temporal:days=31");
    }

    static void aBlendHasASliderForEachMember() {
        Workbench bench({.data = shopSample});
        useBlend(bench, "blend:of=repeat+next");
        QVERIFY(bench.named<QLineEdit>("Next item").text().toDouble() > 0);
        const std::optional<double> learnt =
            chartValue(bench.chart("Accuracy").chart(), "Blend of Buy it again + Next item", 10);
        bench.type("Buy it again", "-0.5");
        QCOMPARE(currentOf(bench).text(), "blend:of=repeat+next,w1=-0.5");
        QVERIFY(chartValue(bench.chart("Accuracy").chart(), "Blend of Buy it again + Next item, w1 -0.5", 10)
                    .value() < learnt.value());

        QMenu& pinned = *dynamic_cast<QPushButton&>(bench.button("Add a pinned run")).menu();
        Q_EMIT pinned.aboutToShow();
        bench.trigger(pinned, "Trending");
        bench.click("Remove Next item from the blend");
        QCOMPARE(currentOf(bench).text(), "blend:of=repeat+popular(half_life=14),w1=-0.5");
        bench.click("Learnt weights");
        QVERIFY(!weightSetFor(currentOf(bench), 0));
    }

    void explainShowsTheTimelineTheTestItemsAndTheMembers() {
        Workbench bench({.data = scratch_.write(
                             "log.csv", "order_id,user,item,qty,date\n1,ann,tea,2,2021-08-01\n1,ann,jam,1,"
                                        "2021-08-01\n2,bob,tea,1,2021-08-02\n"
                                        "2,bob,egg,1,2021-08-02\n3,ann,tea,3,2021-09-20\n4,ann,tea,1,2021-10-"
                                        "05\n4,ann,pot,1,2021-10-05\n5,ann,egg,1,2021-10-09\n"),
                         .users = scratch_.write("users.csv", "user,town\nann,Leeds\n")});
        bench.document.edit({}, [](Study& study) {
            study.protocol = {.split = parseSplit("temporal:from=2021-10-01"), .repeats = true};
            study.top = 2;
        });
        useBlend(bench, "blend:of=repeat+popular,w1=2,w2=1");
        bench.showPage("Explain");
        const auto& history = bench.named<ui::TableView>("History of user ann");
        QCOMPARE(cellText(history, 0, "Date") + " " + cellText(history, 0, "Quantity"), "2021-09-20 3 ×");
        QCOMPARE(cellText(history, 1, "Date") + cellText(history, 2, "Date"), "2021-08-01");
        VERIFY_CONTAINS(bench.labels(), "town: Leeds");
        VERIFY_CONTAINS(bench.labels(), "1 of 3 on the list");
        QCOMPARE(cellText(bench.named<ui::TableView>("Test items of user ann"), 0, "Rank"), "#1");

        auto& parts = bench.named<ui::TableView>("Why tea");
        VERIFY_CONTAINS(cellText(parts, 1, "Contribution"), "Bought in 2 orders, last on 20 September");
        bench.clickCell(parts, 2, "Contribution");
        VERIFY_CONTAINS(cellText(parts, 3, "Contribution"), "2 users interacted with it");

        bench.document.edit({}, [](Study& study) { study.protocol.predict = Predict::Next; });
        bench.settle();
        VERIFY_CONTAINS(bench.labels(), "Test step 2 of 2");
        QCOMPARE(history.rows().rowCount(), 5);
        bench.click("Earlier");
        QCOMPARE(history.rows().rowCount(), 3);
    }

private:
    Scratch scratch_;
};

const bool shopWindowSuite = registerSuite<ShopWindowTest>(__FILE__);

} // namespace recscope::test

#include "shop_window_test.moc"
