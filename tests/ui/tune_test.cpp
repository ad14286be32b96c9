#include "engine/evaluation/evaluation.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/wording.h"
#include "ui/pages/pinned_list.h"
#include "ui/pages/tune/tune_page.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>

namespace recscope::test {

class TuneTest : public QObject {
    Q_OBJECT

    static QMenu& menuOfPinned(const Workbench& bench, int row) {
        return *bench.visible<ui::PinnedRow>()[row]->findChild<QMenu*>();
    }

private slots:
    static void anyParameterCanBeTheAxis() {
        Workbench bench;
        bench.click("More…");
        const Run run = bench.document.experiment().current;
        const Metric& precision = findMetric("precision");
        for (const auto& [key, parameter] : parametersOf(run)) {
            bench.click("Plot the curves against " + ui::toQString(parameter->label));
            const Chart& chart = bench.chart("Accuracy").chart();
            QCOMPARE(chart.x.title, parameter->label);
            const ChartPoint last = chart.series.front().points.back();
            QCOMPARE(last.x, curveValues(*parameter).back());
            VERIFY_NEAR(evaluate(validationOf(*bench.document.pipeline(), {}), withValue(run, key, last.x),
                                 {&precision})
                            .value(precision),
                        last.y, 0);
            const bool popularHasIt = key == "top" || key == "half_life";
            QCOMPARE(chart.series.back().kind, popularHasIt ? SeriesKind::Curve : SeriesKind::Level);
        }
    }

    static void withManyUsersAnEstimateIsShownAndNeverExported() {
        const Scratch scratch;
        std::string csv = "user,item\n";
        for (const Row& row : randomRows(1, 60'000, 60, 0.15)) {
            csv += row.user + ',' + row.item + '\n';
        }
        Workbench bench({.data = scratch.write("many.csv", csv)});
        bench.showPage("Tune");
        auto& tile = bench.named<ui::Tile>("Precision");
        QStringList shown;
        // Each outcome is drawn as it arrives, however quick the next one is.
        auto* page = bench.window.findChild<ui::TunePage*>();
        connect(page->findChild<ui::SweepResults*>(), &ui::SweepResults::arrived, page, [&] {
            QMetaObject::invokeMethod(page, "draw");
            const Chart& chart = bench.chart("Accuracy").chart();
            if (tile.value().startsWith("≈") && chart.partial && chart.series.front().dashed) {
                shown << tile.remark() << readable(chart.subtitle)
                      << bench.named<ui::Tile>("Coverage").remark();
            }
        });
        bench.type("Neighbours", "7");
        QVERIFY(
            QRegularExpression("estimate, ± 0.*estimates.*no estimate").match(shown.join(' ')).hasMatch());
        const Chart& chart = bench.chart("Accuracy").chart();
        QVERIFY(!tile.value().startsWith("≈") && !chart.partial && !chart.series.front().dashed);
    }

    static void aClickOnAPointSetsItsValueAndUndoTakesItBack() {
        Workbench bench;
        ui::ChartView& view = *bench.chart("Catalogue coverage").view();
        const QPointF pixel = view.chartLayout().pixelOf(view.chart().series.front().points[4]);
        QTest::mouseClick(&view, Qt::LeftButton, {}, pixel.toPoint());
        bench.settle();
        QCOMPARE(bench.named<QLineEdit>("Neighbours").text(), "40");
        bench.pressShortcut(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(bench.named<QLineEdit>("Neighbours").text(), "10");
        bench.pressShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(view.chart().cursor, 40.0);
    }

    static void aDragIsOneStepAndAnArrowKeyOneValue() {
        Workbench bench;
        bench.drag("Threshold", std::array{0.5, 0.6, 0.8}, 100);
        bench.settle();
        QCOMPARE(bench.document.undoStack().count(), 1);
        for (const char* slider : {"Threshold", "Neighbours", "Candidate pool"}) {
            QTest::keyClick(&bench.named<ui::ParameterSlider>(slider), Qt::Key_Right);
        }
        bench.settle();
        QCOMPARE(runText(bench.document.experiment().current),
                 runText(parseRun("itemcf-dp:k=11", "dp:pool=3,threshold=0.81")));
    }

    static void aBadValueIsRefusedWithWhatIsAllowed() {
        Workbench bench;
        bench.type("Neighbours", "0");
        VERIFY_CONTAINS(bench.labels(), "Allowed: a whole number from 1 to 100000");
        QCOMPARE(bench.named<QLineEdit>("Neighbours").text(), "10");
        bench.type("Neighbours", "400");
        QVERIFY(!bench.labels().contains("Allowed"));
        QVERIFY(chartValue(bench.chart("Accuracy").chart(), "ItemCF-DP", 400).has_value());
        bench.type("Threshold", "0,55");
        QCOMPARE(valueOf(bench.document.experiment().current, "rerank.threshold"), 0.55);
    }

    static void pinnedRunsCanBeRenamedRemovedLoadedAndMadeTheBaseline() {
        Workbench bench;
        bench.trigger(menuOfPinned(bench, 2), "Use as baseline");
        const Chart& chart = bench.chart("Accuracy").chart();
        const double gain =
            chartValue(chart, "ItemCF-DP", 10).value_or(0) / chartValue(chart, "Popular", 10).value_or(1) - 1;
        QCOMPARE(bench.named<ui::Tile>("Precision").remark(),
                 QString("+%1% vs. baseline").arg(100 * gain, 0, 'f', 1));

        bench.trigger(menuOfPinned(bench, 1), "Rename");
        QInputDialog& dialog = *bench.visible<QInputDialog>().front();
        dialog.setTextValue("<b>R&D</b>");
        dialog.accept();
        bench.settle();
        QCOMPARE(chart.series[2].name, "<b>R&D</b>");

        bench.trigger(menuOfPinned(bench, 0), "Remove");
        QCOMPARE(chart.series.size(), 3U);
        QCOMPARE(chart.series[1].style, 2);
        bench.click("<b>R&D</b>");
        QVERIFY(bench.document.experiment().current == parseRun("usercf"));
        QVERIFY(!bench.button("Pinned").isEnabled());
    }

    static void theFormFollowsTheAlgorithm() {
        Workbench bench;
        bench.choose("Algorithm", "Random");
        bench.choose("Re-ranking", "None");
        QCOMPARE(bench.chart("Accuracy").chart().x.title.english(), "Cut-off N");
        bench.trigger(*bench.button("Presets…").findChild<QMenu*>(), "UserCF-IIF");
        QVERIFY(bench.button("Discount popular items (IIF)").isChecked());
        bench.trigger(*bench.chart("Catalogue coverage").menu(), "Serendipity");
        QVERIFY(chartValue(bench.chart("Serendipity").chart(), "UserCF-IIF, k 80", 10) > 0);
    }

    static void aRatingModelShowsItsError() {
        Workbench bench;
        bench.trigger(*bench.chart("Catalogue coverage").menu(), "RMSE");
        VERIFY_CONTAINS(bench.chart("Rating error").chart().message, "needs a model that predicts ratings");
        bench.choose("Re-ranking", "None");
        bench.document.editExperiment({}, [](Experiment& each) { each.current = parseRun("mf:factors=8"); });
        bench.settle();
        const Chart& chart = bench.chart("Rating error").chart();
        QCOMPARE(chart.x.title.english(), "Epochs");
        QVERIFY(chart.series.front().points.back().y < chart.series.front().points.front().y);
        QCOMPARE(bench.named<ui::Tile>("RMSE").value(),
                 formatMetric(findMetric("rmse"), chart.series.front().points[4].y).c_str());
    }

    static void theSlidersEndIsTheSpecialValue() {
        Workbench bench;
        bench.drag("Threshold", std::array{1.0, -1.0});
        bench.settle();
        QCOMPARE(bench.named<QLineEdit>("Threshold").text(), "auto");
        QTest::keyClick(&bench.named<ui::ParameterSlider>("Threshold"), Qt::Key_Left);
        bench.settle();
        QCOMPARE(bench.named<QLineEdit>("Threshold").text(), "1.00");
    }

    static void theTopBarHoldsForEveryRun() {
        Workbench bench;
        bench.click("Split");
        bench.choose("Split", "Cold items");
        bench.type("Seed", "7");
        QCOMPARE(bench.button("Split").text(), "Cold items 20%, seed 7");
        VERIFY_CONTAINS(bench.chart("Popularity").chart().message, "does not apply to cold items");
        bench.type("Minimum support", "3");
        VERIFY_CONTAINS(bench.chart("Accuracy").chart().message, "Lower the minimum support");
        QCOMPARE(bench.named<ui::Tile>("Precision").value(), "–");
        bench.type("Cut-off N", "20");
        QCOMPARE(bench.button("Cut-off N").text(), "Top 20");
        QCOMPARE(bench.document.experiment().pinned.front().run.top, 20U);
    }
};

const bool tuneSuite = registerSuite<TuneTest>(__FILE__);

} // namespace recscope::test

#include "tune_test.moc"
