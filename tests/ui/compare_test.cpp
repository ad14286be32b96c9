#include "engine/analysis/compare/overview.h"
#include "engine/results/result.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/widgets/table_export.h"

#include <QAbstractButton>
#include <QMenu>

namespace recscope::test {

class CompareTest : public QObject {
    Q_OBJECT

    static void clickPoint(Workbench& bench, ui::ChartView& view, const ChartPoint& point) {
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.chartLayout().pixelOf(point).toPoint());
        bench.settle();
    }

    static void searchWithCoverage(Workbench& bench, const QString& bound, const QString& trials) {
        bench.click("Find best…");
        bench.click("Add a constraint");
        bench.type("Bound", bound);
        bench.type("Trials", trials);
    }

    /// The first run is the baseline, with a precision of 0.2.
    static QString conclusionFrom(const std::vector<Difference>& differences, std::size_t hits = 1000) {
        Comparison comparison{{&findMetric("precision")}};
        for (std::size_t run = 0; run <= differences.size(); ++run) {
            const double change = run > 0 ? differences[run - 1].value : 0;
            ComparedRun& added = comparison.runs.emplace_back(
                ComparedRun{{parseRun("itemcf"), Text(std::string(1, "ABC"[run]))},
                            {{.values = {{"precision", {0.2 + change}}},
                              .counts = {.hits = hits},
                              .reportedHits = hits}}});
            if (run > 0) {
                added.differences["precision"] = differences[run - 1];
            }
        }
        return readable(conclusionOf(comparison)).simplified();
    }

private slots:
    static void theSentenceClaimsNoMoreThanTheTestsShow() {
        QCOMPARE(conclusionFrom({{0.01, {}, 0.02}}), "“B” has significantly better precision than the "
                                                     "baseline “A” (21.00% against 20.00%, p = 0.020).");
        VERIFY_CONTAINS(conclusionFrom({{0.01, {}, 0.06}}),
                        "There is no significant difference in precision between “B”");
        VERIFY_CONTAINS(conclusionFrom({{-0.01, {}, 0.0001}}), "“B” has significantly worse");
        VERIFY_CONTAINS(conclusionFrom({{0.05, {}, 0.3}, {0.01, {}, 0.01}}), "“C” has significantly better");
        VERIFY_CONTAINS(conclusionFrom({{-0.05, {}, 0.01}, {0.01, {}, 0.3}}), "The difference for “C”");
        VERIFY_CONTAINS(conclusionFrom({{0.1, {}, 0.001}}, 99), "too few hits");
        VERIFY_CONTAINS(conclusionFrom({{0.1, {}, 0.001}}, 99), "only 99 hits. So far, “B” is ahead");
        VERIFY_CONTAINS(conclusionFrom({{0.1, {}, 0.2}}, 99),
                        "only 99 hits. So there is no evidence that any run beats");
        VERIFY_CONTAINS(conclusionFrom({{0.1}}), "too few test users");
        VERIFY_CONTAINS(conclusionFrom({}), "no other run");
    }

    static void theOverviewHasTheEnginesResults() {
        Workbench bench;
        bench.showPage("Compare");
        const Metric& precision = findMetric("precision");
        const auto metricOf = [&](const char* model) {
            return *evaluate(uncached(*bench.document.pipeline()), parseRun(model), {&precision})
                        .value(precision);
        };
        auto& metricValues = bench.named<ui::TableView>("Runs compared");
        QCOMPARE(cellText(metricValues, 1, "Run"), "ItemCF, k 10 (baseline)");
        QCOMPARE(cellText(metricValues, 3, "Precision"),
                 readable(Text(formatPrecisely(precision, metricOf("popular")))));
        QCOMPARE(cellText(bench.named<ui::TableView>("Differences"), 3, "Difference"),
                 readable(formatChange(precision, metricOf("popular") - metricOf("itemcf"))));

        bench.choose("Baseline", "Popular");
        VERIFY_CONTAINS(bench.labels(),
                        "3 runs have significantly better precision than the baseline “Popular”");
        bench.click("Metrics");
        bench.trigger(bench.named<QMenu>("Metrics"), "Gini");
        QVERIFY(cellText(metricValues, 3, "Gini").startsWith("0.9"));
        bench.named<QMenu>("Metrics").close();
        bench.clickCell(metricValues, 2, "Run");
        QVERIFY(bench.document.experiment().current == parseRun("usercf"));
    }

    static void aRunThatWasTunedOnTheTestSetSaysSo() {
        Workbench bench;
        bench.click("Validation set");
        bench.type("Neighbours", "14");
        bench.showPage("Compare");
        QVERIFY(!bench.labels().contains("Tuned on"));
        bench.showPage("Tune");
        bench.click("Test set");
        bench.type("Neighbours", "15");
        bench.showPage("Compare");
        VERIFY_CONTAINS(bench.labels(), "“ItemCF-DP, k 15”: Tuned on the test set");
    }

    static void aSegmentLeadsToItsUsers() {
        Workbench bench;
        bench.showPage("Compare");
        bench.click("Segments");
        bench.choose("Run in the chart", "UserCF, k 80");
        auto& segments = bench.named<ui::TableView>("Precision@10 by segment");
        const QString name = cellText(segments, 4, "Segment");
        const int size = cellText(segments, 4, "Users").toInt();
        bench.clickCell(segments, 4, "Segment");

        const auto& users = bench.named<ui::TableView>(name);
        QCOMPARE(users.model()->rowCount(), size);
        const Pipeline& pipeline = *bench.document.pipeline();
        const Index first = indexOf(*pipeline.dataset().users, cellText(users, 0, "User").toStdString());
        const auto hitsOf = [&](const char* model) {
            return static_cast<double>(
                pipeline.lists({parseRun(model)}, std::array{first}, {})->hits.length(0));
        };
        QCOMPARE(cellText(users, 0, "Change"),
                 readable(formatChange(findMetric("precision"), (hitsOf("usercf") - hitsOf("itemcf")) / 10)));
        VERIFY_CONTAINS(bench.labels(), "User " + cellText(users, 0, "User") + ": history");
        VERIFY_CONTAINS(bench.labels(), "Recommended by UserCF");
        bench.click("Show all");
        QVERIFY(users.model()->rowCount() > 3 * size);
    }

    static void exposureAndCostHaveEveryRun() {
        Workbench bench;
        bench.showPage("Compare");
        bench.click("Exposure");
        QCOMPARE(bench.chart("Distribution of exposure").chart().series.size(), 6U);
        QCOMPARE(bench.chart("List overlap").chart().series[0].points.size(), 12U);
        bench.click("Cost");
        QVERIFY(cellText(bench.named<ui::TableView>("Time and memory"), 2, "Model (MB)").toDouble() > 0.1);
    }

    static void aSearchIsDrawnAndItsWinnerCanBePinned() {
        Workbench bench;
        searchWithCoverage(bench, "40", "12");
        bench.click("Find best");
        const Experiment experiment = bench.document.experiment();
        QCOMPARE(experiment.trials.size(), 12U);
        QCOMPARE(constraintText(experiment.search->goal.constraints.at(0)), "coverage>=0.4");
        VERIFY_CONTAINS(bench.labels(), "On the test set it has precision");
        const std::size_t winner = cellText(bench.named<ui::TableView>("Trials"), 0, "Trial").toUInt() - 1;
        bench.click("Pin");
        QVERIFY(bench.document.experiment().pinned.back() ==
                PinnedRun({4, experiment.trials[winner], "Search result 4"}));

        ui::ChartCard& chart = bench.chart("Trade-off");
        const auto dots = std::ranges::find(chart.chart().series, Text::tr("Trials"), &Series::name)->points;
        const auto worst = std::ranges::min_element(dots, {}, &ChartPoint::y);
        clickPoint(bench, *chart.view(), *worst);
        QVERIFY(bench.document.experiment().current ==
                experiment.trials[static_cast<std::size_t>(worst - dots.begin())]);
        for (int step = 0; step < 3; ++step) {
            bench.pressShortcut(Qt::CTRL | Qt::Key_Z);
        }
        QVERIFY(bench.document.experiment().trials.empty());
    }

    static void aWinnerFromAnotherSplitIsFlagged() {
        Workbench bench;
        searchWithCoverage(bench, "40%", "12");
        bench.click("Find best");
        QVERIFY(!bench.labels().contains("data has changed since the search"));
        bench.document.edit({}, [](Study& study) { ++study.protocol.seed; });
        bench.settle();
        VERIFY_CONTAINS(bench.labels(), "data has changed since the search");
        bench.click("Pin");
        QVERIFY(bench.document.experiment().pinned.back().tunedOnTest);
    }

    static void aWinnerThatWasPinnedBeforeTheSplitChangedIsFlaggedBesideTheConclusion() {
        Workbench bench;
        searchWithCoverage(bench, "40%", "12");
        bench.click("Find best");
        bench.click("Pin");
        bench.click("Overview");
        const QString warning = "so this run may have been tuned on part of the current test set";
        QVERIFY(!bench.labels().contains(warning));
        bench.document.edit({}, [](Study& study) { ++study.protocol.seed; });
        bench.settle();
        VERIFY_CONTAINS(bench.labels(), warning);

        Experiment searchedAgain = bench.document.experiment();
        searchedAgain.keepSearchWarnings(bench.document.pipeline()->protocol());
        QVERIFY(searchedAgain.pinned.back().tunedOnTest && !searchedAgain.pinned.at(2).tunedOnTest);
    }

    static void tuningTheSampleLeavesItsTestSetAlone() {
        Workbench bench;
        bench.type("Neighbours", "18");
        VERIFY_CONTAINS(bench.chart("Accuracy").chart().provenance, "validation set");
        bench.showPage("Compare");
        QVERIFY(!bench.labels().contains("Tuned on"));
        bench.showPage("Tune");
        bench.click("Test set");
        bench.type("Neighbours", "19");
        bench.showPage("Compare");
        VERIFY_CONTAINS(bench.labels(), "Tuned on");
    }

    static void theConclusionKeepsToTheConstraints() {
        const Metric& coverage = findMetric("coverage");
        Comparison comparison{{&findMetric("precision"), &coverage}};
        for (const auto& [name, precision, covered] :
             {std::tuple("Narrow", 0.3, 0.1), {"Wide", 0.2, 0.4}, {"Widest", 0.1, 0.9}}) {
            comparison.runs.push_back({{parseRun("popular"), Text(name)},
                                       {{.values = {{"precision", {precision}}, {"coverage", {covered}}}}}});
        }
        comparison.constraints = {{&coverage, false, 0.3}};
        VERIFY_CONTAINS(conclusionOf(comparison),
                        "Among the runs with coverage at least 30%, the best is “Wide” (20.00%).");
        comparison.runs.back().outcome.evaluation.values["precision"].all = 0.2;
        VERIFY_CONTAINS(conclusionOf(comparison), "tie for the best: “Wide”, “Widest” (20.00%).");
        comparison.constraints = {{&coverage, false, 0.95}};
        VERIFY_CONTAINS(conclusionOf(comparison), "No run has coverage at least 95%.");
    }

    static void exportedIntervalsAreNumbersInTheMetricsUnit() {
        Workbench bench;
        const Experiment& experiment = bench.document.experiment();
        const Comparison comparison =
            compare(*bench.document.pipeline(), experiment.runSet(), experiment.metrics, {});
        const Table table = resultOf(comparison).tables.at(0);
        const QStringList lines =
            QString::fromStdString(ui::exportTable(table, ui::TableFormat::Csv, allRowsOf(table)))
                .split('\n');
        VERIFY_CONTAINS(lines[0], "Run,Precision@10,Precision@10: low,Precision@10: high,Recall");
        const QStringList popular = lines[4].split(',');
        QVERIFY(popular[2].toDouble() < popular[1].toDouble() &&
                popular[1].toDouble() < popular[3].toDouble());
    }

    static void eachSearchIsUndoneByItself() {
        Workbench bench;
        searchWithCoverage(bench, "40%", "3");
        bench.click("Find best");
        bench.type("Trials", "4");
        bench.click("Find best");
        bench.document.undoStack().undo();
        QCOMPARE(bench.document.experiment().trials.size(), 3U);
    }

    static void aSearchSaysWhatIsWrongOrOutOfReach() {
        Workbench bench;
        searchWithCoverage(bench, "much", "4");
        bench.click("Find best");
        VERIFY_CONTAINS(bench.labels(), "The constraint on Coverage needs a number.");
        bench.type("Bound", "100%");
        bench.click("Find best");
        VERIFY_CONTAINS(bench.labels(), "no settings meet the constraints. The closest trial is");
        QVERIFY(!bench.labels().contains("On the test set it has"));
    }

    static void aStoppedSearchKeepsItsTrials() {
        Workbench bench;
        searchWithCoverage(bench, "0.1", "500");
        QTest::mouseClick(&bench.button("Find best"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(bench.document.experiment().trials.size() >= 3, 600'000);
        bench.click("Stop");
        QVERIFY(bench.document.experiment().trials.size() < 500);
        VERIFY_CONTAINS(bench.labels(),
                        QString("The best of %1 trials").arg(bench.document.experiment().trials.size()));
    }

    static void tuneHasBandsAndAValidationSwitch() {
        Workbench bench;
        const Metric& precision = findMetric("precision");
        const Chart& chart = bench.chart("Accuracy").chart();
        for (const ChartPoint& point : chart.series[0].points) {
            QVERIFY(point.interval && point.interval->low < point.y && point.y < point.interval->high);
        }
        bench.click("Validation set");
        QCOMPARE(chartValue(chart, "ItemCF", 20),
                 evaluate(validationOf(uncached(*bench.document.pipeline()), {}), parseRun("itemcf:k=20"),
                          {&precision})
                     .value(precision));
        VERIFY_CONTAINS(chart.provenance, "validation set");
    }

    static void aSecondParameterGivesCurvesOrAHeatMap() {
        Workbench bench;
        bench.choose("Second parameter", "Popularity penalty");
        const Metric& precision = findMetric("precision");
        const Run run = parseRun("ItemCF-DP:k=40,alpha=0.7");
        const std::optional<double> expected =
            evaluate(validationOf(uncached(*bench.document.pipeline()), {}), run, {&precision})
                .value(precision);
        ui::ChartCard& card = bench.chart("Accuracy");
        QCOMPARE(card.chart().series.size(), 7U);
        QCOMPARE(chartValue(card.chart(), "Popularity penalty 0.7", 40), expected);
        bench.click("Heat map");
        const ChartPoint cell = card.chart().series.at(0).points.at(5 * 7 + 4);
        QCOMPARE(cell.shade, *expected);
        clickPoint(bench, *card.view(), cell);
        QVERIFY(bench.document.experiment().current == run);
    }
};

const bool compareSuite = registerSuite<CompareTest>(__FILE__);

} // namespace recscope::test

#include "compare_test.moc"
