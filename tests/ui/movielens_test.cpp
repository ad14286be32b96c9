#include "engine/evaluation/evaluation.h"
#include "engine/import/import.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbench.h"
#include "ui/common/wording.h"

#include <QAbstractButton>
#include <QMenu>
#include <QProgressBar>
#include <QTimer>

namespace recscope::test {

/// The main job, in the real window and on real data. Expected values come from a pipeline with its own
/// cache.
class MovieLensTest : public QObject {
    Q_OBJECT

    static Pipeline testSetOf(const char* data) { return {importDataset({.data = realData(data)}), {}}; }
    static Pipeline referenceFor(const char* data) { return validationOf(testSetOf(data), {}); }

    static std::optional<double> metricOf(const Pipeline& pipeline, const Run& run, const Metric& metric) {
        return evaluate(pipeline, run, {&metric}, {}, {.model = 160}).value(metric);
    }

    /// A picture that the window showed, with the state that it then had.
    struct Sighting {
        std::string data;
        Study study;
        Chart chart;
    };

    /// Calls its function before any event is delivered, for as long as it lives.
    class EventWatch : public QObject {
    public:
        explicit EventWatch(std::function<void()> look) : look_(std::move(look)) {
            qApp->installEventFilter(this);
        }

        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            // Other events are also sent in the middle of a change.
            if (event->type() == QEvent::Timer || event->type() == QEvent::MetaCall ||
                event->isPointerEvent()) {
                look_();
            }
            return false;
        }

    private:
        std::function<void()> look_;
    };

    /// Every point that is not dimmed is the engine's value for the run and the data that it is shown under.
    static void verifyChart(const Chart& chart, const Study& study, const Pipeline& reference,
                            const Metric& metric) {
        for (const Series& series : chart.series) {
            const PinnedRun* pinned = study.experiment().findPinned(series.style);
            const Run& run = pinned != nullptr ? pinned->run : study.experiment().current;
            for (const ChartPoint& point : series.ghost ? std::vector<ChartPoint>() : series.points) {
                const Run at = series.kind == SeriesKind::Level
                                   ? run
                                   : withValue(run, study.experiment().sweep.first.key, point.x);
                VERIFY_NEAR(metricOf(reference, at, metric), point.y, 0);
            }
        }
    }

    static void verifyPage(const Workbench& bench, const Pipeline& reference) {
        const Study& study = bench.document.study();
        const QList<ui::ChartCard*> cards = bench.visible<ui::ChartCard>();
        QCOMPARE(cards.size(), 4);
        for (std::size_t slot = 0; slot < 4; ++slot) {
            const Chart& chart = cards[static_cast<qsizetype>(slot)]->chart();
            QVERIFY(!chart.stale && !chart.partial);
            QCOMPARE(chart.series.size(), study.experiment().pinned.size() + 1);
            QCOMPARE(chart.cursor, valueOf(study.experiment().current, study.experiment().sweep.first.key));
            QVERIFY(chart.series.front().points.size() >= 7);
            verifyChart(chart, study, reference, *study.experiment().sweep.charts.at(slot));
        }
        for (const char* key :
             {"precision", "user_recall", "ndcg", "coverage", "popularity", "satisfaction"}) {
            const Metric& metric = findMetric(key);
            const auto& tile = bench.named<ui::Tile>(ui::toQString(metric.label));
            QVERIFY(!tile.isStale());
            QCOMPARE(tile.value(), readable(Text(formatMetric(
                                       metric, metricOf(reference, study.experiment().current, metric)))));
        }
    }

private slots:
    static void tunePinExplainAndExport() {
        const Pipeline reference = referenceFor("ml-100k");
        Workbench bench({.data = realData("ml-100k")});
        VERIFY_CONTAINS(bench.labels(), "943 users     1,682 items     100,000 ratings");
        verifyPage(bench, reference);

        bench.drag("Neighbours", std::array{14.0, 25.0});
        bench.settle();
        const Run run = parseRun("itemcf-dp:k=25");
        QVERIFY(bench.document.experiment().current == run);
        verifyPage(bench, reference);

        bench.click("Pin this run");
        QVERIFY(bench.document.experiment().pinned.back().run == run);
        VERIFY_CONTAINS(bench.labels(), "ItemCF-DP, k 25");
        verifyPage(bench, reference);

        bench.showPage("Explain");
        bench.clickCell(bench.named<ui::TableView>("Users"), 78, "User");
        const Pipeline tested = testSetOf("ml-100k");
        const std::vector<ExplainedItem> expected = listOf(tested, run, "79");
        const auto& list = bench.named<ui::TableView>("List for user 79");
        QCOMPARE(list.rows().rowCount(), 10);
        for (int row = 0; row < 10; ++row) {
            const ExplainedItem& entry = expected[static_cast<std::size_t>(row)];
            QCOMPARE(cellText(list, row, "Title"),
                     ui::toQString(reference.dataset().items->title(entry.listed.item)));
            const bool hit = tested.fold(0, {})->test[78].find(entry.listed.item).has_value();
            QCOMPARE(cellText(list, row, "Test set") == "hit", hit);
        }
        const auto& parts = bench.named<ui::TableView>("Why " + cellText(list, 0, "Title"));
        QCOMPARE(cellText(parts, 0, "Contribution"), ui::toQString(expected[0].reasons[0].label));

        bench.showPage("Tune");
        const Scratch scratch;
        const QMenu& menu = *bench.chart("Accuracy").menu();
        bench.trigger(menu, "Export as CSV", scratch.path("chart.csv"));
        const QStringList lines = QString(readFile(scratch.path("chart.csv"))).split('\n');
        QCOMPARE(lines.front(), "series,Neighbours (k),Precision,source,low,high");
        const QStringList atK = lines.filter("ItemCF-DP (current),25,");
        QCOMPARE(atK.size(), 1);
        VERIFY_NEAR(metricOf(reference, run, findMetric("precision")),
                    atK.front().section(',', 2, 2).toDouble(), 0);
        const auto exportFigure = [&](const QString& format, const std::filesystem::path& file) {
            bench.trigger(menu, "Export figure");
            bench.choose("Format", format);
            QMenu presser;
            presser.addAction("Press", &bench.button("Export…"), &QAbstractButton::click);
            bench.trigger(presser, "Press", file);
        };
        exportFigure("SVG", scratch.path("chart"));
        VERIFY_CONTAINS(readFile(scratch.path("chart.svg")),
                        "MovieLens 100K · Hold-out 20%, seed 1 · validation set · top 10");
        exportFigure("PNG", scratch.path("chart.png"));
        QCOMPARE(QImage(scratch.path("chart.png").c_str()).size(), QSize(2244, 1370));
    }

    static void noStaleResultAppearsWhenDataIsSwappedMidJob() {
        const std::map<std::string, Pipeline> references{{"MovieLens 1M", referenceFor("ml-1m")},
                                                         {"MovieLens 100K", referenceFor("ml-100k")}};
        Workbench bench({.data = realData("ml-1m")});
        ui::ChartView& view = *bench.chart("Accuracy").view();

        // What the chart holds is looked at between events, so nothing can show and go again unseen.
        std::vector<Sighting> sightings;
        const auto look = [&] {
            const Chart& chart = view.chart();
            const std::string& data = bench.document.pipeline()->dataset().name;
            const bool changed =
                sightings.empty() || sightings.back().chart != chart || sightings.back().data != data;
            if (changed && !chart.stale) {
                sightings.push_back({data, bench.document.study(), chart});
            }
        };
        const EventWatch watch(look);
        bool busyAtSwap = false;
        connect(&bench.document, &ui::Document::changed, &watch, look);
        connect(&bench.document, &ui::Document::dataOpened, &watch,
                [&] { busyAtSwap = view.chart().partial || view.chart().stale; });

        bench.drag("Neighbours", std::array{3.0, 150.0, 7.0, 120.0, 33.0, 90.0, 12.0, 60.0}, 25);
        bench.drag("Threshold", std::array{0.1, 0.9, 0.3, 0.7}, 25);
        // A new fit for each of seven points is still under way when the small data set has been read.
        look();
        bench.document.edit({}, [](Study& study) { study.experiment().sweep.first = {"alpha"}; });
        bench.document.open({.data = realData("ml-100k")});
        bench.drag("Neighbours", std::array{140.0, 4.0, 100.0, 17.0}, 25);
        bench.settle();

        QVERIFY(busyAtSwap);
        QCOMPARE(valueOf(bench.document.experiment().current, "k"), 17.0);
        QCOMPARE(sightings.front().data, "MovieLens 1M");
        QCOMPARE(sightings.back().data, "MovieLens 100K");
        for (const Sighting& sighting : sightings) {
            verifyChart(sighting.chart, sighting.study, references.at(sighting.data),
                        findMetric("precision"));
        }
        verifyPage(bench, references.at("MovieLens 100K"));
    }

    static void slowWorkShowsProgressAndCanBeCancelled() {
        Workbench bench({.data = realData("ml-1m")});
        // Validation would take only the first of the folds.
        bench.click("Test set");
        const QString before = bench.named<ui::Tile>("Precision").value();
        bench.document.edit({}, [](Study& study) { study.protocol.split = parseSplit("kfold:folds=100"); });
        QTRY_VERIFY_WITH_TIMEOUT(!bench.visible<QProgressBar>().isEmpty(), 60'000);
        bench.click("Cancel");
        VERIFY_CONTAINS(bench.labels(), "Cancelled");
        QVERIFY(bench.named<ui::Tile>("Precision").isStale());
        QVERIFY(bench.chart("Accuracy").chart().series.back().ghost);
        QVERIFY(!chartValue(bench.chart("Accuracy").chart(), "ItemCF-DP", 10));
        QTest::mouseClick(&bench.button("Resume"), Qt::LeftButton);
        QVERIFY(bench.document.jobs().oldest() != nullptr);
        bench.pressShortcut(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!bench.named<ui::Tile>("Precision").isStale());
        QCOMPARE(bench.named<ui::Tile>("Precision").value(), before);
    }
};

const bool movieLensSuite = registerSuite<MovieLensTest>(__FILE__, Data::Real);

} // namespace recscope::test

#include "movielens_test.moc"
