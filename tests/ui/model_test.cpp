#include "engine/models/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/wording.h"

#include <QLineEdit>
#include <QMenuBar>

#include <set>

namespace recscope::test {

class ModelTest : public QObject {
    Q_OBJECT

    static void use(Workbench& bench, const char* model) {
        bench.showPage("Model");
        bench.document.editExperiment({}, [&](Experiment& each) { each.current = parseRun(model); });
        bench.settle();
    }

private slots:
    static void everyModelHasAPageAndReasons() {
        Workbench bench;
        bench.window.resize(1280, 720);
        for (const ModelMethod& method : learningMethods()) {
            bench.showPage("Model");
            bench.choose("Algorithm", ui::toQString(method.about.label));
            for (const ui::ChartView* view : bench.visible<ui::ChartView>()) {
                const Chart& chart = view->chart();
                QVERIFY2(!chart.stale && !chart.partial && !chart.series.empty() &&
                             !chart.series.front().points.empty(),
                         method.about.name.c_str());
            }
            QVERIFY(bench.visible<ui::TableView>().front()->rows().rowCount() > 0);
            QCOMPARE(bench.window.size(), QSize(1280, 720));
            bench.showPage("Explain");
            QVERIFY(bench.named<ui::TableView>("Why").rows().rowCount() > 0);
        }
    }

    static void epochsAreDrawnAsTheyEndAndAClickStopsThere() {
        Workbench bench;
        use(bench, "popular");
        bench.document.editExperiment({},
                                      [](Experiment& each) { each.current = parseRun("lfm:factors=16"); });
        ui::ChartView& view = *bench.chart("Validation precision").view();
        std::set<std::size_t> lengths;
        connect(&view, &ui::ChartView::redrawn, &view,
                [&] { lengths.insert(view.chart().series.front().points.size()); });
        bench.settle();
        QVERIFY(lengths.size() > 2);
        QCOMPARE(*lengths.rbegin(), 20U);
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          view.chartLayout().pixelOf(view.chart().series.front().points[6]).toPoint());
        bench.settle();
        QCOMPARE(bench.named<QLineEdit>("Epochs").text(), "7");

        bench.click("Users");
        ui::ChartView& map = *bench.chart("User map").view();
        QTest::mouseClick(&map, Qt::LeftButton, {},
                          map.chartLayout().pixelOf(map.chart().series.front().points.front()).toPoint());
        bench.settle();
        QCOMPARE(bench.named<ui::TableView>("List for user").rows().rowCount(), 10);
    }

    static void draggingTheCutChangesTheClusters() {
        Workbench bench;
        use(bench, "mfcluster:factors=8,epochs=10");
        const auto& clusters = bench.named<ui::TableView>("Clusters");
        QCOMPARE(clusters.rows().rowCount(), 8);
        const Chart loss = bench.chart("First stage: Training loss").chart();
        ui::ChartView& tree = *bench.chart("User dendrogram").view();
        const QPoint grip(200, qRound(tree.chartLayout().cutPixel().value_or(0)));
        const QPoint top(200, 0);
        QTest::mousePress(&tree, Qt::LeftButton, {}, grip);
        QTest::mouseMove(&tree, top);
        QTest::mouseRelease(&tree, Qt::LeftButton, {}, top);
        bench.settle();
        QCOMPARE(bench.named<QLineEdit>("Clusters").text(), "1");
        QCOMPARE(clusters.rows().rowCount(), 1);
        QCOMPARE(cellText(clusters, 0, "Users"), "2,000");
        QVERIFY(bench.chart("First stage: Training loss").chart() == loss);
    }

    static void resumeIsOfferedUntilThePageHasItsResults() {
        Workbench bench;
        const auto cancelAnEdit = [&] {
            bench.document.edit({}, [](Study& study) { ++study.protocol.seed; });
            bench.trigger(*bench.window.menuBar(), "Cancel computation");
        };
        cancelAnEdit();
        bench.document.open({.data = Scratch().path("missing.csv")});
        bench.settle();
        QVERIFY(bench.named<ui::Tile>("Precision").isStale());
        bench.click("Resume");
        QVERIFY(!bench.named<ui::Tile>("Precision").isStale());
        QVERIFY(!bench.labels().contains("Cancelled"));

        cancelAnEdit();
        VERIFY_CONTAINS(bench.labels(), "Cancelled");
        bench.showPage("Model");
        QVERIFY(!bench.labels().contains("Cancelled"));

        bench.document.open({});
        bench.trigger(*bench.window.menuBar(), "Cancel computation");
        VERIFY_CONTAINS(bench.labels(), "Cancelled");
        bench.document.open({.data = Scratch().path("missing.csv")});
        bench.settle();
        QVERIFY(!bench.labels().contains("Cancelled"));
    }

    static void aCancelledFitLeavesTheOldViewDimmed() {
        Workbench bench;
        use(bench, "bpr:factors=8,epochs=2");

        bench.document.setParameter("factors", 16);
        bench.document.jobs().cancelAll();
        bench.click("Users");
        QTRY_VERIFY(bench.chart("Item map").chart().stale);
        Q_EMIT bench.document.jobs().resumeRequested();
        bench.settle();
        QVERIFY(!bench.chart("User map").chart().stale);
        QCOMPARE(bench.named<ui::TableView>("Latent factors").rows().rowCount(), 16);
    }

    static void divergenceIsSaidInPlace() {
        Workbench bench;
        use(bench, "mf:rate=3");
        VERIFY_CONTAINS(bench.labels(), "Lower the learning rate");
        bench.type("Learning rate", "0.005");
        QVERIFY(!bench.labels().contains("Lower the learning rate"));
        QCOMPARE(bench.named<ui::TableView>("Latent factors").rows().rowCount(), 100);
    }
};

const bool modelSuite = registerSuite<ModelTest>(__FILE__);

} // namespace recscope::test

#include "model_test.moc"
